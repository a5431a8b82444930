import type { Market } from "offizin";
import { find, onPage, showScriptFailure, startWhere } from "offizin/browser";
import { countItems } from "../domain/basket.ts";
import { onBasketChange, readBasket } from "../ui/storage.client.ts";

function showCount(): void {
  const link = find("[data-market]");
  if (!link) return;
  const { market, empty = "", filled = "" } = link.dataset;
  const count = countItems(readBasket(market as Market));
  link.ariaLabel = count > 0 ? filled.replace("#", String(count)) : empty;
  link.lastElementChild?.replaceChildren(count > 0 ? String(count) : "");
}

/** Keeps the header's basket link true. */
export default function runBasket(): void {
  startWhere(".order", () => import("../ui/ordering.ts"), showScriptFailure);
  startWhere(".basket-choice", () => import("../ui/basket-choice.ts"));
  onPage(showCount);
  onBasketChange(showCount);
}
