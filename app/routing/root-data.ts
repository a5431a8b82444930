import { createContext, use, useSyncExternalStore } from "react";
import { useRouteLoaderData } from "react-router";
import { type ParamsArgument, pathTo } from "#domain/addresses/paths.ts";
import type { RouteName } from "#domain/addresses/routes.ts";
import type { loader } from "../root.tsx";

export type RootData = Awaited<ReturnType<typeof loader>>;

/** For a page that is shown inside another, as a record is. */
export const OtherRootData = createContext<RootData | null>(null);

export function useRootData(): RootData {
  const site = useRouteLoaderData("root") as RootData;
  return use(OtherRootData) ?? site;
}

/** `pathTo` in the page's locale. */
export function usePathTo(): <Name extends RouteName>(name: Name, ...params: ParamsArgument<Name>) => string {
  const { locale } = useRootData();
  return (name, ...params) => pathTo(name, locale, ...params);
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
