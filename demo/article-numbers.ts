import type { Market } from "#domain/locales.ts";
import { isValidArticleNumber, padArticleNumber } from "#modules/catalogue/domain/article-numbers.ts";

let last = 0;

/** A valid number that no earlier call gave, for the products that tests and the benchmark make up. */
export function freshArticleNumber(market: Market): string {
  for (;;) {
    const number = padArticleNumber(market, String(++last));
    if (isValidArticleNumber(market, number)) return number;
  }
}
