import { unique } from "../collections.ts";
import { asRead } from "../folding.ts";
import { type Locale, LOCALES } from "../locales.ts";
import { pathOf } from "./links.ts";

const BY_LOWER_CASE = new Map(LOCALES.map((locale) => [locale.toLowerCase(), locale]));

/** The locale that a segment names, in any case. */
export const localeNamed = (segment = ""): Locale | undefined => BY_LOWER_CASE.get(segment.toLowerCase());

export const localeInPath = (path: string): Locale | undefined => localeNamed(path.slice(1, 6));

export function decodeSegments(path: string): string[] | undefined {
  try {
    return path.split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

/** One spelling for all the ways of writing an old address: case, escapes, a trailing slash, parameter order. */
export function redirectKey(address: string): string {
  const path = pathOf(address);
  const query = path === address ? undefined : new URLSearchParams(address.slice(path.length).split("#")[0]);
  query?.sort();
  const segments = decodeSegments(path) ?? [path];
  return asRead(`/${segments.join("/")}${query?.size ? `?${query}` : ""}`).toLowerCase();
}

/** The rules that could apply to an address. The whole query decides first, then any one of its parameters, then the path alone. */
export function redirectCandidates(address: string): string[] {
  const path = pathOf(address);
  const parameters = address.slice(path.length + 1).split("&", 10);
  const spellings = address === path ? [path] : [address, ...parameters.map((one) => `${path}?${one}`), path];
  return unique(spellings.map(redirectKey));
}
