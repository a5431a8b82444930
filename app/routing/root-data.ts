import { createContext, use, useSyncExternalStore } from "react";
import { type Heads, inLocale, type ParamsArgument, routePath } from "#domain/addresses/paths.ts";
import type { RouteName } from "#domain/addresses/routes.ts";
import { DEFAULT_LOCALE, type Locale } from "#domain/locales.ts";
import type { loader } from "../root.tsx";

export type RootData = Awaited<ReturnType<typeof loader>>;

export const RootContext = createContext<RootData | undefined>(undefined);

/** All that an island on a reading page knows of the page around it. */
export const IslandPlace = createContext<Place>({ locale: DEFAULT_LOCALE });

export interface Place {
  locale: Locale;
  heads?: Heads | undefined;
}

/** Not for islands, which have `useLocale` and `usePathTo`. */
export const useRootData = (): RootData => use(RootContext) as RootData;

export const usePlace = (): Place => use(RootContext) ?? use(IslandPlace);

export const useLocale = (): Locale => usePlace().locale;

/** `pathTo` in the page's locale, with that locale's own addresses. An item is given by its `slug`. */
export function usePathTo(): <Name extends RouteName>(name: Name, ...params: ParamsArgument<Name>) => string {
  const { locale, heads } = usePlace();
  return (name, ...params) => inLocale(locale, routePath(name, ...params), heads);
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
