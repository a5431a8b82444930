import { atom, useAtom, type WritableAtom } from "jotai";
import { useRootData } from "#app/routing/root-data.ts";
import {
  changeBasket,
  parseBasket,
  serialiseBasket,
  type BasketChange,
  type BasketLine,
} from "#domain/basket/basket.ts";
import { MARKETS, type Market } from "#domain/locales.ts";

function basketAtom(market: Market): WritableAtom<BasketLine[], [BasketChange], void> {
  const key = `offizin.basket.${market}`;
  // Once storage has refused a write, it is behind, and this visit's basket lives in memory alone.
  let isStored = true;
  const stored = () => {
    try {
      return isStored ? parseBasket(localStorage.getItem(key)) : undefined;
    } catch {
      return undefined;
    }
  };

  const lines = atom<BasketLine[]>([]);
  lines.onMount = (set) => {
    const follow = () => set((held) => stored() ?? held);
    follow();
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  };

  return atom(
    (get) => get(lines),
    (get, set, change) => {
      // Starting from storage, not from memory, keeps what another tab has just added.
      const changed = changeBasket(stored() ?? get(lines), change);
      set(lines, changed);
      try {
        localStorage.setItem(key, serialiseBasket(changed));
      } catch {
        isStored = false;
      }
    },
  );
}

const baskets = Object.fromEntries(MARKETS.map((market) => [market, basketAtom(market)])) as Record<
  Market,
  ReturnType<typeof basketAtom>
>;

export const emptyAllBasketsAtom = atom(null, (_, set) => {
  for (const basket of Object.values(baskets)) set(basket, { type: "empty" });
});

/** The basket of the page's market. It is empty on the server and until the page has hydrated. */
export function useBasket(): { lines: BasketLine[]; change: (change: BasketChange) => void } {
  const [lines, change] = useAtom(baskets[useRootData().market]);
  return { lines, change };
}
