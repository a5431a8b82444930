import { own } from "../collections.ts";
import { type Locale, translate, type Translated } from "../locales.ts";
import { findCodeRoute } from "./code-routes.ts";
import { routeNamed } from "./match.ts";
import { nameIn, type NamedItem } from "./names.ts";
import type { Route } from "./routes.ts";

/**
 * What addresses depend on. It is the same in every locale's bundle, and holds no text. A *head* is the first segment
 * after the locale, with its slash if more follows: `kontakt`, `produkt-detail/`.
 */
export interface Directory {
  pages: Record<string, { locales: Locale[]; professional: boolean; parent?: string | undefined }>;
  /** The locales' own heads, by the shared one. */
  ownHeads: Record<string, Translated>;
  /** The shared heads, by every own or former one. */
  sharedHeads: Record<string, string>;
  /** For each flag that a route needs, the locales whose markets have it. */
  features: Record<string, Locale[]>;
}

const slashAfter = (segments: readonly string[]) => (segments.length > 1 ? "/" : "");

function withHead(segments: readonly string[], find: (head: string) => string | undefined): string[] {
  const [first, ...rest] = segments;
  if (first === undefined) return [];
  const name = first.toLowerCase();
  return [find(name + slashAfter(segments))?.replace("/", "") || name, ...rest];
}

/** The segments after a locale, with the head that all locales share. */
export function sharedSegments(directory: Directory, segments: readonly string[]): string[] {
  const shared = (some: readonly string[]) => withHead(some, (head) => own(directory.sharedHeads, head));
  const whole = shared(segments);
  if (segments.length < 2 || findCodeRoute(whole)) return whole;
  // A page is known by its own path, whichever pages stand above it.
  const paths = segments.flatMap((segment) => shared([segment]));
  const isNested = paths.every((path) => own(directory.pages, path)) && !findCodeRoute(paths.slice(-1));
  return isNested ? paths.slice(-1) : whole;
}

/** The paths of the pages above one, from the top. */
export function pathsAbove({ pages }: Directory, path: string): string[] {
  const trail = [path];
  for (let up = own(pages, path)?.parent; up && !trail.includes(up); up = own(pages, up)?.parent) trail.unshift(up);
  return trail.slice(0, -1);
}

/** The reverse of `sharedSegments`, and with the item's own name if the segments lead to one. */
export function ownSegments(
  directory: Directory,
  locale: Locale,
  shared: readonly string[],
  item?: Pick<NamedItem, "id" | "slug">,
): string[] {
  const owned = (some: readonly string[]) =>
    withHead(some, (head) => translate(own(directory.ownHeads, head) ?? {}, locale));
  if (item) return owned(shared).with(1, nameIn(locale, item.id, item.slug));
  return [...pathsAbove(directory, shared.join("/")).flatMap((path) => owned([path])), ...owned(shared)];
}

export const joinSegments = (segments: readonly string[]): string => segments.map(encodeURIComponent).join("/");

/** The page at these shared segments, if this locale has it. */
export function findPage(directory: Directory, locale: Locale, segments: readonly string[]): Route | undefined {
  const path = segments.join("/");
  const stored = own(directory.pages, path);
  // Every locale has a root, or unknown paths would have nowhere to go.
  if (stored && path !== "" && !stored.locales.includes(locale)) return undefined;

  const route = findCodeRoute(segments);
  if (route) return route.needs && !directory.features[route.needs]?.includes(locale) ? undefined : route;
  if (!stored) return undefined;
  const editorial = { name: "editorial", path } as const;
  return stored.professional
    ? { ...editorial, access: "professional:read" }
    : { ...routeNamed("editorial"), ...editorial };
}
