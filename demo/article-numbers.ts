import { isValidArticleNumber, padArticleNumber } from "../worker/domain/article-numbers.ts";
import type { Market } from "../worker/domain/locales.ts";

let last = 0;

/** A valid number that no earlier call gave, for the products that tests and the benchmark make up. */
export function freshArticleNumber(market: Market): string {
  for (;;) {
    const number = padArticleNumber(market, String(++last));
    if (isValidArticleNumber(market, number)) return number;
  }
}
