import { useSyncExternalStore } from "react";
import { useRouteLoaderData } from "react-router";
import type { loader } from "../root.tsx";

export type Site = Awaited<ReturnType<typeof loader>>;

export function useSite(): Site {
  return useRouteLoaderData("root") as Site;
}

/** Makes an address in the page's locale from a path after the locale. */
export function useHref(): (path: string) => string {
  const { locale } = useSite();
  return (path) => `/${locale}${path && `/${path}`}`;
}

const never = () => () => {};

/** False on the server and while hydrating. Whatever depends on the browser waits for it. */
export function useHydrated(): boolean {
  return useSyncExternalStore(never, () => true, () => false);
}
