import type { Locale } from "#domain/locales.ts";
import ofModules from "#site/slots/inline-scripts.ts";
import { NOTE_CLICKS } from "../islands/early-clicks.ts";

// Until the first scroll or key, what is far down is not laid out. Back and a link to an anchor need every height at once.
export const UNTIL_SCROLLED =
  '{let c=document.documentElement.classList;performance.navigation.type||location.hash||c.add("unscrolled");onscroll=onkeydown=_=>c.remove("unscrolled")}';

/** Fetches a page once its link is pressed, as these rules do by default. Any sooner, a visitor could be shown a page from before a recall. */
export function prefetchRules(locale: Locale): string {
  return JSON.stringify({ prefetch: [{ where: { selector_matches: `[href^='/${locale}/']:not([data-dialog])` } }] });
}

/** All that a reading page may have. Its policy allows these and no others. */
export const inlineScripts = (locale: Locale): string[] => [
  NOTE_CLICKS,
  UNTIL_SCROLLED,
  prefetchRules(locale),
  ...ofModules,
];
