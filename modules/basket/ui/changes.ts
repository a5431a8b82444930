import type { Market } from "offizin";
import type { BasketChange } from "../domain/basket.ts";
import { type StampedChange, stampsIn, withChanges } from "../domain/tabs.ts";
import { onBasketChange, storeBasket, storedBasket } from "./storage.client.ts";

/** This tab's latest changes. */
const own = new Map<Market, StampedChange[]>();

function storeOwn(market: Market): void {
  const changed = withChanges(storedBasket(market), own.get(market) ?? [], Date.now());
  if (changed) storeBasket(market, changed);
}

// What a logout has removed must stay away. What another tab has overwritten comes back.
function restoreOwn(): void {
  for (const market of own.keys()) {
    if (stampsIn(storedBasket(market))) storeOwn(market);
    else own.delete(market);
  }
}

let stopListening: (() => void) | undefined;

export function changeStoredBasket(market: Market, change: BasketChange): void {
  stopListening ??= onBasketChange(restoreOwn);
  own.set(market, [...(own.get(market) ?? []), { stamp: Date.now() + Math.random(), change }]);
  storeOwn(market);
}
