import { marketOf } from "offizin";
import { useLocale } from "offizin/ui";
import { useMemo, useSyncExternalStore } from "react";
import { type BasketChange, type BasketLine, parseBasket } from "../domain/basket.ts";
import { changeStoredBasket } from "./changes.ts";
import { onBasketChange, storedBasket } from "./storage.client.ts";

/** The basket of the page's market. It is empty on the server and until the page has hydrated. */
export function useBasket(): { lines: BasketLine[]; change: (change: BasketChange) => void } {
  const market = marketOf(useLocale());
  const stored = useSyncExternalStore(
    onBasketChange,
    () => storedBasket(market),
    () => null,
  );
  return {
    lines: useMemo(() => parseBasket(stored), [stored]),
    change: (change) => changeStoredBasket(market, change),
  };
}
