import { type Locale, type Translated, fallbackChain } from "../locales.ts";
import { type Directions, isOutdated } from "./directions.ts";

/** The locale that a field is translated from, and its text. Nobody translates from outdated directions. */
export function sourceFor(
  { texts, directions }: { texts: Translated; directions?: Directions | undefined },
  locale: Locale,
): { from: Locale | undefined; source: string } {
  const from = fallbackChain(locale).find(
    (one) => one !== locale && texts[one] && !(directions && isOutdated(directions, one)),
  );
  return { from, source: (from && texts[from]) ?? "" };
}
