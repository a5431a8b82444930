import { unique } from "../collections.ts";
import type { TypeName } from "../content-types/index.ts";
import { asRead } from "../folding.ts";
import { type Locale, marketOf } from "../locales.ts";
import { findCodeRoute } from "./code-routes.ts";
import { type Directory, findPage, joinSegments, ownSegments, pathsAbove, sharedSegments } from "./directory.ts";
import { isExternal, isFilePath, isSystemPath, pathOf } from "./links.ts";
import type { NamedItem } from "./names.ts";
import { inLocale } from "./paths.ts";
import { decodeSegments, localeNamed } from "./redirects.ts";
import type { Route } from "./routes.ts";

export interface Visit {
  directory: Directory;
  reachable: readonly Locale[];
  /** Deactivated locales, whose leaflets and recalls are still served. */
  former: readonly Locale[];
  negotiate: () => Locale;
  findItem: (type: TypeName, name: string, locale: Locale) => Promise<NamedItem | undefined>;
  /** Where an admin's rule for exactly this address leads. */
  redirect: (address: string) => Promise<string | undefined>;
  /** Where an address leads at which the site has nothing. */
  lastResort: (address: string) => Promise<string | undefined>;
}

export interface PageAddress {
  kind: "page";
  locale: Locale;
  /** What all locales call it, after the locale and without a leading slash. */
  path: string;
  /** The same as this locale has it, which is the canonical one. */
  ownPath: string;
  route: Route;
  item?: NamedItem | undefined;
}

interface Redirect {
  kind: "redirect";
  to: string;
  permanent: boolean;
  isByRule?: true;
}

export type Resolution = (PageAddress | Redirect | { kind: "no-page" } | { kind: "malformed" }) & {
  /** The site has nothing at the address that was asked for. */
  isUnknown?: boolean;
};

const MAX_STEPS = 20;

/** An address without a locale leads to one that has its item, where the visitor's own does not. */
async function localeThatHas(wanted: string[], preferred: Locale, { reachable, findItem }: Visit): Promise<Locale> {
  const type = findCodeRoute(wanted)?.item;
  if (!type) return preferred;
  for (const locale of unique([preferred, ...reachable]))
    if ((await findItem(type, wanted[1]?.toLowerCase() ?? "", locale))?.locales.includes(locale)) return locale;
  return preferred;
}

async function applySiteRules(address: string, visit: Visit): Promise<Resolution> {
  const { directory, reachable } = visit;
  const pathname = pathOf(address);
  const segments = decodeSegments(pathname)?.map(asRead);
  if (!segments) return { kind: "malformed", isUnknown: true };
  if (isSystemPath(pathname) || isFilePath(segments.at(-1) ?? "")) return { kind: "no-page", isUnknown: true };

  const named = localeNamed(segments[0]);
  const asked = named ? segments.slice(1) : segments;
  const wanted = sharedSegments(directory, asked);

  // A leaflet or a recall holds for one market, whatever language the visitor prefers.
  const isBound = named && findCodeRoute(wanted)?.mandatory;
  const standIn = isBound
    ? [...reachable, ...visit.former.filter((one) => one === named)].find(
        (other) => marketOf(other) === marketOf(named),
      )
    : undefined;
  const preferred = named && reachable.includes(named) ? named : (standIn ?? visit.negotiate());
  const locale = named ? preferred : await localeThatHas(wanted, preferred, visit);
  const query = address.slice(pathname.length);

  const route = findPage(directory, locale, wanted);
  if (!route) return { kind: "redirect", to: inLocale(locale, query), permanent: false, isUnknown: true };
  const item = route.item && (await visit.findItem(route.item, wanted[1]?.toLowerCase() ?? "", locale));
  const shared = item ? wanted.with(1, item.id) : wanted;
  const owned = ownSegments(directory, locale, shared, item);
  const isNested = route.name === "editorial" && Math.max(asked.length, owned.length) > 1;
  // Under other parents the name may have been another page's, so an old address goes first.
  const isMoved =
    isNested &&
    asked.length > 1 &&
    pathsAbove(directory, route.path).join() !==
      asked
        .slice(0, -1)
        .flatMap((one) => sharedSegments(directory, [one]))
        .join();
  const isUnknown = Boolean(route.item && !item) || isMoved;

  // A shared segment answers as it is. A former one, or another locale's, leads to this locale's own address.
  const isShared = (index: number) => shared[index]?.toLowerCase() === asked[index]?.toLowerCase();
  const isCurrent =
    !isNested && asked.every((segment, index) => isShared(index) || segment.toLowerCase() === owned[index]);
  const spelling = owned.map((segment, index) => (isCurrent && isShared(index) ? (shared[index] ?? "") : segment));
  const canonical = inLocale(locale, joinSegments(spelling));
  return canonical === pathname
    ? { kind: "page", locale, path: joinSegments(shared), ownPath: joinSegments(owned), route, item, isUnknown }
    : { kind: "redirect", to: canonical + query, permanent: locale === named, isUnknown };
}

async function takeStep(address: string, visit: Visit): Promise<Resolution> {
  const byRule = (to: string | undefined): Redirect | undefined =>
    to ? { kind: "redirect", to, permanent: true, isByRule: true } : undefined;
  const exact = byRule(await visit.redirect(address));
  if (exact) return exact;
  const step = await applySiteRules(address, visit);
  return (step.isUnknown && byRule(await visit.lastResort(address))) || step;
}

/**
 * Decides what a path with its query is: a page, or one redirect to the final address. Only where an
 * admin's permanent redirect ends at an address that depends on the visitor is there a second one.
 */
export async function resolveAddress(address: string, visit: Visit): Promise<Resolution> {
  const steps: (Redirect & Resolution)[] = [];

  for (let current = address; steps.length < MAX_STEPS;) {
    const step = await takeStep(current, visit);
    if (step.kind !== "redirect" && steps.length === 0) return step;
    if (step.kind === "redirect") {
      steps.push(step);
      current = step.to;
      if (!isExternal(current)) continue;
    }
    const firstTemporary = steps.findIndex(({ permanent }) => !permanent);
    const lastPermanent = steps[0]?.isByRule ? steps[firstTemporary - 1] : undefined;
    // An unknown item is counted when its page is asked for, at the end of this redirect.
    const isUnknown = Boolean(steps[0]?.isUnknown) && !step.isUnknown;
    return {
      kind: "redirect",
      to: lastPermanent?.to ?? current,
      permanent: !!lastPermanent || firstTemporary < 0,
      isUnknown,
    };
  }
  // Redirects that go round in a circle, perhaps since a page was withdrawn, are passed over.
  return applySiteRules(address, visit);
}
