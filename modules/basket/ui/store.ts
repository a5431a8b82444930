import { atom, useAtom, type WritableAtom } from "jotai";
import { type Market, marketOf, MARKETS } from "offizin";
import { useLocale } from "offizin/ui";
import type { BasketChange, BasketLine } from "../domain/basket.ts";
import { type StampedChange, stampsIn, withChanges } from "../domain/tabs.ts";
import { onBasketChange, readBasket, storeBasket, storedBasket } from "./storage.client.ts";

function basketAtom(market: Market): WritableAtom<BasketLine[], [BasketChange], void> {
  let own: StampedChange[] = [];
  const storeOwn = () => {
    const changed = withChanges(storedBasket(market), own, Date.now());
    if (changed) storeBasket(market, changed);
  };

  const lines = atom<BasketLine[]>([]);
  lines.onMount = (set) => {
    const follow = () => {
      // What a logout has removed must stay away. What another tab has overwritten comes back.
      if (!stampsIn(storedBasket(market))) own = [];
      storeOwn();
      set(readBasket(market));
    };
    follow();
    return onBasketChange(follow);
  };
  return atom(
    (get) => get(lines),
    (_get, _set, change) => {
      own.push({ stamp: Date.now() + Math.random(), change });
      storeOwn();
    },
  );
}

const baskets = Object.fromEntries(MARKETS.map((market) => [market, basketAtom(market)])) as Record<
  Market,
  ReturnType<typeof basketAtom>
>;

/** The basket of the page's market. It is empty on the server and until the page has hydrated. */
export function useBasket(): { lines: BasketLine[]; change: (change: BasketChange) => void } {
  const [lines, change] = useAtom(baskets[marketOf(useLocale())]);
  return { lines, change };
}
