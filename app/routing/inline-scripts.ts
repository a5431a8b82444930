import type { Locale } from "#domain/locales.ts";
import ofModules from "#site/slots/inline-scripts.ts";
import { NOTE_CLICKS } from "../islands/early-clicks.ts";

// Until the first scroll or key, what is far down is not laid out. Back and a link to an anchor need every height at once.
export const UNTIL_SCROLLED =
  '{let c=document.documentElement.classList;performance.navigation.type||location.hash||c.add("unscrolled");onscroll=onkeydown=_=>c.remove("unscrolled")}';

/** Fetches a page once its link is pressed. Any sooner, a visitor could be shown a page from before a recall. */
export function prefetchRules(locale: Locale): string {
  const where = { and: [{ href_matches: `/${locale}/*` }, { not: { selector_matches: "[data-dialog]" } }] };
  return JSON.stringify({ prefetch: [{ where, eagerness: "conservative" }] });
}

/** All that a reading page may have. Its policy allows these and no others. */
export const inlineScripts = (locale: Locale): string[] => [
  NOTE_CLICKS,
  UNTIL_SCROLLED,
  prefetchRules(locale),
  ...ofModules,
];
