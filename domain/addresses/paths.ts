import { own } from "../collections.ts";
import type { Locale } from "../locales.ts";
import { type RouteName, ROUTES } from "./routes.ts";

type ParamsOf<Path extends string> = Path extends `${infer Head}/${infer Rest}`
  ? ParamsOf<Head> & ParamsOf<Rest>
  : Path extends `:${infer Name}?`
    ? { [Key in Name]?: string }
    : Path extends `:${infer Name}`
      ? { [Key in Name]: string }
      : unknown;

interface Suffix {
  /** Parameters without a value are left out. */
  query?: Record<string, string | undefined>;
  hash?: string;
}

export type RouteParams<Name extends RouteName> = ParamsOf<(typeof ROUTES)[Name]["path"]> & Suffix;

/** The parameters are required if the route's path has one. */
export type ParamsArgument<Name extends RouteName> =
  Suffix extends RouteParams<Name> ? [params?: RouteParams<Name>] : [params: RouteParams<Name>];

export function fillPath(pattern: string, params: Suffix & Record<string, unknown>): string {
  const { query, hash } = params;
  const valueOf = (_: string, name: string) => encodeURIComponent((params[name] as string | undefined) ?? "");
  const path = pattern.includes(":") ? pattern.replace(/:(\w+)\??/g, valueOf).replace(/\/$/, "") : pattern;
  const search =
    query &&
    String(new URLSearchParams(Object.entries(query).filter((entry): entry is [string, string] => !!entry[1])));
  return `${path}${search ? `?${search}` : ""}${hash ? `#${hash}` : ""}`;
}

/** A route's address after the locale, for something that every locale shares. */
export function routePath<Name extends RouteName>(name: Name, ...[params]: ParamsArgument<Name>): string {
  return fillPath(ROUTES[name].path, { ...params });
}

/** One locale's own beginnings of addresses, by the shared ones: `{ "produkt-detail/": "prodotto/" }`. */
export type Heads = Readonly<Record<string, string>>;

/** Puts a locale before a `routePath`. Without `heads` that gives the shared address, which answers too. */
export function inLocale(locale: Locale, path: string, heads: Heads = {}): string {
  return `/${locale}${path.replace(/^[^/?#]+\/?/, (head) => `/${own(heads, head) ?? head}`)}`;
}

/** `pathTo("accounts/register", "de-DE", { id: "7" })` is `/de-DE/register/7`. */
export function pathTo<Name extends RouteName>(name: Name, locale: Locale, ...params: ParamsArgument<Name>): string {
  return inLocale(locale, routePath(name, ...params));
}

/** An address without a locale, for which the edge then negotiates one. */
export function pathInAnyLocale<Name extends RouteName>(name: Name, ...params: ParamsArgument<Name>): string {
  return `/${routePath(name, ...params)}`;
}

/** For a paged list: opens the page that has this item, at the item. */
export const toItem = (id: string): Suffix => ({ query: { item: id }, hash: id });

/** One page of a list. The first has the list's own address. */
export const onPage = (path: string, page: number): string => (page > 1 ? `${path}?page=${page}` : path);

/** In place of a preview link's token. */
export const END_OF_PREVIEW = "end";
