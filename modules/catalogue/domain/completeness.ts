import {
  isSame,
  keysOf,
  localesOf,
  type Market,
  MARKET_NAMES,
  type Message,
  msg,
  nested,
  type Problems,
  type Translated,
} from "offizin";
import type { Snapshot } from "offizin/view";
import { articleNumberName } from "./article-numbers.ts";
import type { Status } from "./product.ts";

export interface Gap {
  /** The field, from the product's root. */
  path: string;
  what: Message;
  /** Another locale of the market has what is lacking. Meanwhile this one shows facts only. */
  isOfOneLocale?: boolean;
}

/** The part of a product that says what it is in each market. */
export interface MarketFacts {
  markets: Partial<
    Record<
      Market,
      {
        status: Status | "undecided";
        compulsoryText: Translated;
        packs: { articleNumber: string; variantId: string; price: number | null }[];
      }
    >
  >;
}

/** What a product still lacks in a market for the status that it has there. */
export function gapsOf(product: MarketFacts, market: Market, content: Snapshot): Gap[] {
  const facts = product.markets[market];
  if (!facts) return [];
  const at = `markets.${market}`;
  if (facts.status === "undecided") return [{ path: `${at}.status`, what: "errors.aStatus" }];
  const gaps: Gap[] = [];
  const numberName = articleNumberName(market);
  const settings = content.setting("market", market);
  const isSold = settings.cart && settings.shop.address;

  if (facts.packs.length === 0) gaps.push({ path: `${at}.packs`, what: "errors.aPack" });
  for (const [index, pack] of facts.packs.entries()) {
    const lacks = (field: string, what: Message) => gaps.push({ path: `${at}.packs.${index}.${field}`, what });
    if (facts.status !== "goods") {
      if (numberName && !pack.articleNumber) lacks("articleNumber", msg("errors.anArticleNumber", { numberName }));
    } else if (isSold) {
      if (!pack.variantId) lacks("variantId", "errors.aShopVariant");
      if (pack.price === null) lacks("price", "errors.aPrice");
    }
  }

  if (facts.status === "goods") return gaps;
  const locales = localesOf([market]);
  const active = locales.filter((locale) => content.setting("site").activeLocales.includes(locale));
  const hasAny = locales.some((locale) => facts.compulsoryText[locale]);
  const needed = active.length > 0 || hasAny ? active : locales.slice(0, 1);
  for (const locale of needed.filter((one) => !facts.compulsoryText[one]))
    gaps.push({
      path: `${at}.compulsoryText.${locale}`,
      what: locales.length > 1 ? msg("errors.aCompulsoryTextFor", { locale }) : "errors.aCompulsoryText",
      isOfOneLocale: hasAny,
    });
  return gaps;
}

/** A locale that was activated later holds up no correction: its text is asked for when its market's facts change. */
export function checkCompleteness(
  product: MarketFacts,
  { content, published }: { content: Snapshot; published: MarketFacts | undefined },
): Problems {
  const problems: Problems = {};
  for (const market of keysOf(product.markets)) {
    const isUnchanged = isSame(product.markets[market], published?.markets[market]);
    const gaps = gapsOf(product, market, content).filter(({ isOfOneLocale }) => !(isOfOneLocale && isUnchanged));
    for (const { path, what } of gaps)
      problems[path] = msg("errors.incomplete", { market: nested(MARKET_NAMES[market]), what: nested(what) });
  }
  return problems;
}
