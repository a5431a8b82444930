import { lookUp, own } from "../collections.ts";
import { asRead } from "../folding.ts";
import { type Locale, marketOf } from "../locales.ts";
import { findCodeRoute } from "./code-routes.ts";
import { isExternal, isFilePath, isSystemPath, pathOf } from "./links.ts";
import { inLocale } from "./paths.ts";
import { decodeSegments, localeNamed, redirectCandidates } from "./redirects.ts";
import { type Feature, type Route, isSafetyRoute, routeNamed } from "./routes.ts";

/** What addresses depend on. It is the same in every locale's bundle, and holds no text. */
export interface Directory {
  pages: Record<string, { locales: Locale[]; professional: boolean }>;
  /** Former paths of pages, with their present ones. */
  moved: Record<string, string>;
  features: Record<Feature, Locale[]>;
}

export interface Visit {
  directory: Directory;
  reachable: readonly Locale[];
  negotiate: () => Locale;
  /** The admin's redirects that could apply to a path, by `redirectKey`. */
  redirectsFor: (path: string) => Promise<Record<string, string>>;
}

export interface PageAddress {
  kind: "page";
  locale: Locale;
  /** The canonical path after the locale, without a leading slash. */
  path: string;
  route: Route;
}

interface Redirect {
  kind: "redirect";
  to: string;
  permanent: boolean;
}

export type Resolution = PageAddress | Redirect | { kind: "no-page" } | { kind: "malformed" };

const MAX_STEPS = 20;

/** The page at these segments, if this locale has it. */
export function findPage(directory: Directory, locale: Locale, segments: readonly string[]): Route | undefined {
  const path = segments.join("/");
  const stored = own(directory.pages, path);
  // Every locale has a root, or unknown paths would have nowhere to go.
  if (stored && path !== "" && !stored.locales.includes(locale)) return undefined;

  const route = findCodeRoute(segments);
  if (route) return route.needs && !directory.features[route.needs].includes(locale) ? undefined : route;
  if (!stored) return undefined;
  const editorial = { name: "editorial", path } as const;
  return stored.professional
    ? { ...editorial, access: "professional:read" }
    : { ...routeNamed("editorial"), ...editorial };
}

async function adminRedirect({ redirectsFor }: Visit, address: string): Promise<Redirect | undefined> {
  if (isSystemPath(pathOf(address))) return undefined;
  const rules = await redirectsFor(pathOf(address));
  const [to] = Object.keys(rules).length > 0 ? lookUp(rules, redirectCandidates(address)) : [];
  return to ? { kind: "redirect", to, permanent: true } : undefined;
}

function applySiteRules(address: string, { directory, reachable, negotiate }: Visit): Resolution {
  const pathname = pathOf(address);
  const segments = decodeSegments(pathname)?.map(asRead);
  if (!segments) return { kind: "malformed" };
  if (isSystemPath(pathname) || isFilePath(segments.at(-1) ?? "")) return { kind: "no-page" };

  const named = localeNamed(segments[0]);
  const [first, ...ids] = named ? segments.slice(1) : segments;
  const name = first?.toLowerCase();
  const wanted = name === undefined ? [] : [own(directory.moved, name) ?? name, ...ids];

  // A leaflet or a recall holds for one market, whatever language the visitor prefers.
  const isBound = named && isSafetyRoute(findCodeRoute(wanted));
  const standIn = isBound ? reachable.find((other) => marketOf(other) === marketOf(named)) : undefined;
  const locale = named && reachable.includes(named) ? named : (standIn ?? negotiate());

  const route = findPage(directory, locale, wanted);
  const path = route ? wanted.map(encodeURIComponent).join("/") : "";
  const canonical = inLocale(locale, path);
  if (route && canonical === pathname) return { kind: "page", locale, path, route };
  return { kind: "redirect", to: canonical + address.slice(pathname.length), permanent: !!route && locale === named };
}

/**
 * Decides what a path with its query is: a page, or one redirect to the final address. Only where an
 * admin's permanent redirect ends at an address that depends on the visitor is there a second one.
 */
export async function resolveAddress(address: string, visit: Visit): Promise<Resolution> {
  const steps: Redirect[] = [];

  for (let current = address; steps.length < MAX_STEPS;) {
    const step = (await adminRedirect(visit, current)) ?? applySiteRules(current, visit);
    if (step.kind !== "redirect" && steps.length === 0) return step;
    if (step.kind === "redirect") {
      steps.push(step);
      current = step.to;
      if (!isExternal(current)) continue;
    }
    const firstTemporary = steps.findIndex(({ permanent }) => !permanent);
    const lastPermanent = (await adminRedirect(visit, address)) ? steps[firstTemporary - 1] : undefined;
    return lastPermanent ?? { kind: "redirect", to: current, permanent: firstTemporary < 0 };
  }
  // Redirects that go round in a circle, perhaps since a page was withdrawn, are passed over.
  return applySiteRules(address, visit);
}
