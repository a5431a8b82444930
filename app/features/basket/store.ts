import { atom, useAtom, type WritableAtom } from "jotai";
import { useLocale } from "#app/routing/root-data.ts";
import { changeBasket, type BasketChange, type BasketLine } from "#domain/basket/basket.ts";
import { type Market, marketOf, MARKETS } from "#domain/locales.ts";
import { onBasketChange, readBasket, writeBasket } from "./storage.client.ts";

function basketAtom(market: Market): WritableAtom<BasketLine[], [BasketChange], void> {
  const lines = atom<BasketLine[]>([]);
  lines.onMount = (set) => {
    const follow = () => set(readBasket(market));
    follow();
    return onBasketChange(follow);
  };
  // Starting from storage, not from memory, keeps what another tab has just added.
  return atom(
    (get) => get(lines),
    (_get, _set, change) => writeBasket(market, changeBasket(readBasket(market), change)),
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
