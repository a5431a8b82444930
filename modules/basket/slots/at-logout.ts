import { MARKETS } from "#site/locales.ts";
import { serialiseBasket } from "../domain/basket.ts";
import { storeBasket } from "../ui/storage.client.ts";

/** A basket tells of someone's health. */
export default function emptyBaskets(): void {
  for (const market of MARKETS) storeBasket(market, serialiseBasket([]));
}
