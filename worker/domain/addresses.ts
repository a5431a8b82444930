import { own } from "./collections.ts";
import { isExternal, isFilePath, isSystemPath, pathOf } from "./links.ts";
import { LOCALES, type Locale } from "./locales.ts";
import { findCodePage, type Feature, type PageRule } from "./pages.ts";

/** What addresses depend on. It is the same in every locale's bundle, and holds no wording. */
export interface Directory {
  pages: Record<string, { locales: Locale[]; professional: boolean }>;
  /** Former paths of pages, with their present ones. */
  moved: Record<string, string>;
  features: Record<Feature, Locale[]>;
  /** The admin's redirects, by `redirectKey`. */
  redirects: Record<string, string>;
}

export interface Visit {
  directory: Directory;
  reachable: readonly Locale[];
  negotiate: () => Locale;
}

export interface PageAddress {
  kind: "page";
  locale: Locale;
  /** The canonical path after the locale, without a leading slash. */
  path: string;
  rule: PageRule;
}

interface Redirect {
  kind: "redirect";
  to: string;
  permanent: boolean;
}

export type Resolution = PageAddress | Redirect | { kind: "no-page" } | { kind: "malformed" };

const MAX_STEPS = 20;
const BY_LOWER_CASE = new Map(LOCALES.map((locale) => [locale.toLowerCase(), locale]));

export const localeInPath = (path: string): Locale | undefined => BY_LOWER_CASE.get(path.slice(1, 6).toLowerCase());

/** The page at these segments, if this locale has it. */
export function findPage(directory: Directory, locale: Locale, segments: readonly string[]): PageRule | undefined {
  const path = segments.join("/");
  const stored = own(directory.pages, path);
  // Every locale has a root, or unknown paths would have nowhere to go.
  if (stored && path !== "" && !stored.locales.includes(locale)) return undefined;

  const rule = findCodePage(segments);
  if (rule) return rule.needs && !directory.features[rule.needs].includes(locale) ? undefined : rule;
  if (!stored) return undefined;
  return stored.professional ? { path, access: "professional:read" } : { path, kept: true, indexed: true };
}

/** One spelling for all the ways of writing an old address: case, escapes, a trailing slash, parameter order. */
export function redirectKey(address: string): string {
  const path = pathOf(address);
  const query = new URLSearchParams(address.slice(path.length).split("#")[0]);
  query.sort();
  const segments = decodeSegments(path) ?? [path];
  return `/${segments.join("/")}${query.size > 0 ? `?${query}` : ""}`.normalize().toLowerCase();
}

function decodeSegments(path: string): string[] | undefined {
  try {
    return path.split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

/** The whole query decides first, then any one of its parameters, then the path alone. */
function adminRedirect({ redirects }: Directory, address: string): Redirect | undefined {
  const path = pathOf(address);
  const parameters = address.slice(path.length + 1).split("&", 10);
  const candidates = address === path ? [path] : [address, ...parameters.map((one) => `${path}?${one}`), path];
  for (const candidate of new Set(candidates)) {
    const to = own(redirects, redirectKey(candidate));
    if (to) return { kind: "redirect", to, permanent: true };
  }
  return undefined;
}

function applySiteRules(address: string, { directory, reachable, negotiate }: Visit): Resolution {
  const pathname = pathOf(address);
  const segments = decodeSegments(pathname);
  if (!segments) return { kind: "malformed" };
  if (isSystemPath(pathname) || isFilePath(segments.at(-1) ?? "")) return { kind: "no-page" };

  const named = BY_LOWER_CASE.get(segments[0]?.toLowerCase() ?? "");
  const locale = named && reachable.includes(named) ? named : negotiate();
  const [first, ...ids] = named ? segments.slice(1) : segments;
  const name = first?.toLowerCase();
  const wanted = name === undefined ? [] : [own(directory.moved, name) ?? name, ...ids];

  const rule = findPage(directory, locale, wanted);
  const path = rule ? wanted.map(encodeURIComponent).join("/") : "";
  const canonical = `/${locale}${path && `/${path}`}`;
  if (rule && canonical === pathname) return { kind: "page", locale, path, rule };
  return { kind: "redirect", to: canonical + address.slice(pathname.length), permanent: !!rule && locale === named };
}

/**
 * Decides what a path with its query is: a page, or one redirect to the final address. Only where an
 * admin's permanent redirect ends at an address that depends on the visitor is there a second one.
 */
export function resolveAddress(address: string, visit: Visit): Resolution {
  const steps: Redirect[] = [];

  for (let current = address; steps.length < MAX_STEPS;) {
    const step =
      (isSystemPath(pathOf(current)) ? undefined : adminRedirect(visit.directory, current)) ??
      applySiteRules(current, visit);
    if (step.kind !== "redirect" && steps.length === 0) return step;
    if (step.kind === "redirect") {
      steps.push(step);
      current = step.to;
      if (!isExternal(current)) continue;
    }
    const firstTemporary = steps.findIndex(({ permanent }) => !permanent);
    const lastPermanent = adminRedirect(visit.directory, address) ? steps[firstTemporary - 1] : undefined;
    return lastPermanent ?? { kind: "redirect", to: current, permanent: firstTemporary < 0 };
  }
  // Redirects that go round in a circle, perhaps since a page was withdrawn, are passed over.
  return applySiteRules(address, visit);
}
