import { isOneOf } from "../collections.ts";
import { type Data, type ItemKey, contentType } from "../content-types/index.ts";
import { marketsOf } from "../content/screens.ts";
import { valueAt, withValueAt } from "../content/walk.ts";
import { LOCALES, MARKETS, type Market, fallbackChain, localesOf } from "../locales.ts";
import { differsOnlyIn } from "../translation/changes.ts";
import { isSame } from "./merge.ts";

// Whose approval an edit of a release voids. It looks at the item alone, so the answer holds whatever else is published later.

/** The values without the facts of other markets, and without saying which other markets have the item. */
function forMarket(data: Data, market: Market): Data {
  const markets = valueAt(data, ["markets"]);
  if (markets === undefined) return data;
  return withValueAt(data, ["markets"], Array.isArray(markets) ? [market] : { [market]: valueAt(markets, [market]) });
}

/** The markets that may see a difference between two states of an item. A state is undefined where the item is not public. */
export function marketsAffected({ type, id }: ItemKey, before: Data | undefined, after: Data | undefined): Market[] {
  const declaration = contentType(type);
  if (declaration.readers === "staff" || isSame(before, after)) return [];
  if (declaration.fixed && isOneOf(MARKETS, id)) return [id];

  return MARKETS.filter((market) => {
    const shown = localesOf([market]).flatMap(fallbackChain);
    const reaches = (data: Data) => {
      const locale = declaration.localeOf?.(id) ?? declaration.onlyIn?.(data);
      return marketsOf(data).includes(market) && (!locale || isOneOf(shown, locale));
    };
    const [was, is] = [before, after].map((data) => (data && reaches(data) ? forMarket(data, market) : undefined));
    if (!was || !is) return was !== is;
    const unseen = LOCALES.filter((locale) => !shown.includes(locale));
    return !differsOnlyIn(unseen, { type, data: was }, is);
  });
}
