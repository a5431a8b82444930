import { articleNumberName } from "./article-numbers.ts";
import type { Data } from "./content-types/index.ts";
import { localesOf, type Market } from "./locales.ts";
import { said, type Said } from "./refusal.ts";

export interface Gap {
  /** The field, from the product's root. */
  path: string;
  what: Said;
}

/** What a product still lacks in a market for the status that it has there. */
export function gapsOf(product: Data<"product">, market: Market, settings: Data<"market">): Gap[] {
  const facts = product.markets[market];
  if (!facts) return [];
  const at = `markets.${market}`;
  const gaps: Gap[] = [];
  const numberName = articleNumberName(market);
  const isSold = settings.cart && settings.shop.address;

  if (facts.packs.length === 0) gaps.push({ path: `${at}.packs`, what: said("Packung", "a pack") });
  for (const [index, pack] of facts.packs.entries()) {
    const lacks = (field: string, what: Said) => gaps.push({ path: `${at}.packs.${index}.${field}`, what });
    if (facts.status !== "goods") {
      if (numberName && !pack.articleNumber)
        lacks("articleNumber", said(`Artikelnummer (${numberName})`, `an article number (${numberName})`));
    } else if (isSold) {
      if (!pack.variantId) lacks("variantId", said("Shop-Variante", "a shop variant"));
      if (pack.price === null) lacks("price", said("Preis", "a price"));
    }
  }

  const locales = localesOf([market]);
  if (facts.status !== "goods" && !locales.some((locale) => facts.compulsoryText[locale])) {
    gaps.push({ path: `${at}.compulsoryText.${locales[0]}`, what: said("Pflichttext", "a compulsory text") });
  }
  return gaps;
}
