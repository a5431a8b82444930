import type { Market } from "offizin";
import { find, onMarkup } from "offizin/browser";
import { countItems, serialiseBasket } from "../domain/basket.ts";
import { onBasketChange, readBasket } from "./storage.client.ts";

/** Keeps the contact form's offer to send the basket along true. */
function showChoice(): void {
  const choice = find(".basket-choice");
  const box = choice?.querySelector("input");
  if (!choice || !box) return;
  const { of: market, one = "", many = "" } = choice.dataset;
  const lines = readBasket(market as Market);
  const count = countItems(lines);
  choice.hidden = box.disabled = count === 0;
  box.value = serialiseBasket(lines);
  choice.querySelector("[data-label]")?.replaceChildren((count === 1 ? one : many).replace("#", String(count)));
}

export default function followBasket(): void {
  onMarkup(showChoice);
  onBasketChange(showChoice);
  showChoice();
}
