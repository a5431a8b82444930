import type { Market } from "offizin";
import { type BasketLine, parseBasket } from "../domain/basket.ts";

const CHANGED = "offizin:basket";

const keyOf = (market: Market) => `offizin.basket.${market}`;

// Where storage is blocked or full, the window's name holds the basket: it lasts from page to page, for this visit.
const inName = () => new URLSearchParams(window.name);

export function storedBasket(market: Market): string | null {
  try {
    return inName().get(keyOf(market)) ?? localStorage.getItem(keyOf(market));
  } catch {
    return null;
  }
}

export const readBasket = (market: Market): BasketLine[] => parseBasket(storedBasket(market));

export function storeBasket(market: Market, value: string): void {
  const [key, named] = [keyOf(market), inName()];
  try {
    localStorage.setItem(key, value);
    named.delete(key);
  } catch {
    named.set(key, value);
  }
  if (named.has(key) || inName().has(key)) window.name = String(named);
  dispatchEvent(new Event(CHANGED));
}

/** For changes in this tab and in others, and for those made while the page was put aside. Returns the way to stop. */
export function onBasketChange(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of [CHANGED, "storage", "pageshow"]) addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}
