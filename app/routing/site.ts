import { createContext, use, useSyncExternalStore } from "react";
import { useRouteLoaderData } from "react-router";
import type { loader } from "../root.tsx";

export type Site = Awaited<ReturnType<typeof loader>>;

/** For a page that is shown inside another, as a record is. */
export const OtherSite = createContext<Site | null>(null);

export function useSite(): Site {
  const site = useRouteLoaderData("root") as Site;
  return use(OtherSite) ?? site;
}

/** Makes an address in the page's locale from a path after the locale. */
export function useHref(): (path: string) => string {
  const { locale } = useSite();
  return (path) => `/${locale}${path && `/${path}`}`;
}

const never = () => () => {};

/** False on the server and while hydrating. Whatever depends on the browser waits for it. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
