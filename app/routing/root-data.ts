import { createContext, use, useSyncExternalStore } from "react";
import { type ParamsArgument, pathTo } from "#domain/addresses/paths.ts";
import type { RouteName } from "#domain/addresses/routes.ts";
import type { Locale } from "#domain/locales.ts";
import type { loader } from "../root.tsx";

export type RootData = Awaited<ReturnType<typeof loader>>;

export const RootContext = createContext<RootData | undefined>(undefined);

/** All that an island on a reading page knows of the page around it. */
export const IslandLocale = createContext<Locale>("de-DE");

/** Not for islands, which have `useLocale` and `usePathTo`. */
export const useRootData = (): RootData => use(RootContext) as RootData;

export const useLocale = (): Locale => use(RootContext)?.locale ?? use(IslandLocale);

/** `pathTo` in the page's locale. */
export function usePathTo(): <Name extends RouteName>(name: Name, ...params: ParamsArgument<Name>) => string {
  const locale = useLocale();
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
