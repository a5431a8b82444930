import { marketOf } from "offizin";
import { Checkbox, useLocale, useT } from "offizin/ui";
import { useSyncExternalStore } from "react";
import { countItems, parseBasket, serialiseBasket } from "../domain/basket.ts";
import { onBasketChange, readBasket } from "../ui/storage.client.ts";

/** Offers to send the basket along. It only reads it, and does without the basket's own script. */
export default function BasketChoice() {
  const t = useT();
  const market = marketOf(useLocale());
  const stored = useSyncExternalStore(
    onBasketChange,
    () => serialiseBasket(readBasket(market)),
    () => "",
  );
  const count = countItems(parseBasket(stored));
  return count > 0 && <Checkbox name="basket" value={stored} label={t("contact.basket", { count })} />;
}
