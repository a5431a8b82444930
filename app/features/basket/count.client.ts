import { find, onPage } from "#app/routing/page-events.client.ts";
import { countItems } from "#domain/basket/basket.ts";
import type { Market } from "#domain/locales.ts";
import { onBasketChange, readBasket } from "./storage.client.ts";

function showCount(): void {
  const link = find("[data-market]");
  if (!link) return;
  const { market, empty = "", filled = "" } = link.dataset;
  const count = countItems(readBasket(market as Market));
  link.ariaLabel = count > 0 ? filled.replace("#", String(count)) : empty;
  link.lastElementChild?.replaceChildren(count > 0 ? String(count) : "");
}

/** Keeps the header's basket link true. */
export function countBasket(): void {
  onPage(showCount);
  onBasketChange(showCount);
}
