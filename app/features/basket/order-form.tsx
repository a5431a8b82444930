import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useHydrated, useRootData } from "#app/routing/root-data.ts";
import { Icon } from "#app/ui/icons.tsx";
import { AnyLink, PageLink } from "#app/ui/link.tsx";
import { amountHeld, MAX_AMOUNT } from "#domain/basket/basket.ts";
import type { ProductOffer } from "#domain/view/cards.ts";
import type { PackView } from "#domain/view/products.ts";
import { Price } from "../catalogue/price.tsx";
import { useBasket } from "./store.ts";

export function usePackLabel(): (pack: Pick<PackView, "size" | "unit">) => string {
  const t = useT();
  const decimal = useRootData().lang.startsWith("en") ? "." : ",";
  return ({ size, unit }) => `${String(size).replace(".", decimal)} ${unit === "pieces" ? t("buying.pieces") : unit}`;
}

export function AmountOptions({ from }: { from: 0 | 1 }) {
  return Array.from({ length: MAX_AMOUNT + 1 - from }, (_, index) => <option key={index}>{index + from}</option>);
}

/** Puts a pack in the basket. Without script, each pack has a link that orders it directly. */
export function OrderForm({ offer }: { offer: ProductOffer }) {
  const t = useT();
  const labelOf = usePackLabel();
  const hydrated = useHydrated();
  const { lines, change } = useBasket();
  const [chosen, choose] = useState(0);
  const [amount, setAmount] = useState(1);
  const [answer, setAnswer] = useState("");

  const packs = offer.packs.filter(({ channel }) => channel);
  const pack = packs[chosen];
  if (!pack)
    return offer.packs.some(({ priceLabel, variantId }) => priceLabel && variantId) ? (
      <p className="note">{t("buying.soldOut")}</p>
    ) : null;
  const directly = pack.channel === "shop" ? t("buying.orderInShop") : t("buying.orderInPharmacy");

  const add = () => {
    const article =
      pack.channel === "shop" ? { pzn: null, variant: pack.variantId } : { pzn: pack.articleNumber, variant: null };
    const line = { product: offer.id, ...article, text: `${offer.name}, ${labelOf(pack)}`, amount };
    change({ type: "add", line });
    setAnswer(
      amountHeld(lines, line) + amount > MAX_AMOUNT ? t("buying.atMost", { max: MAX_AMOUNT }) : t("buying.added"),
    );
  };

  return (
    <div className="order">
      <Price {...pack} />
      <fieldset className="packs needs-script">
        <legend>{t("buying.packSize")}</legend>
        {packs.map((one, index) => (
          <label key={one.orderLink}>
            <input
              type="radio"
              name={`pack-${offer.id}`}
              checked={index === chosen}
              onChange={() => {
                choose(index);
                setAnswer("");
              }}
            />
            {labelOf(one)}
          </label>
        ))}
      </fieldset>
      <div className="actions needs-script">
        <select
          aria-label={t("buying.amount")}
          value={amount}
          onChange={(event) => setAmount(Number(event.target.value))}
        >
          <AmountOptions from={1} />
        </select>
        <button type="button" className="button" disabled={!hydrated} onClick={add}>
          <Icon name="bag" /> {t("buying.add")}
        </button>
      </div>
      <p className="added" role="status">
        {answer ? (
          <>
            <Icon name="check" /> {answer} <PageLink to="cart">{t("buying.toCart")}</PageLink>
          </>
        ) : (
          <AnyLink href={pack.orderLink} className="needs-script">
            {directly}
          </AnyLink>
        )}
      </p>
      <noscript>
        {packs.map((one) => (
          <p key={one.orderLink}>
            <a className="button" href={one.orderLink}>{`${directly}: ${labelOf(one)} ${one.priceLabel}`}</a>
          </p>
        ))}
      </noscript>
    </div>
  );
}
