import { useState } from "react";
import { amountHeld, MAX_AMOUNT } from "../../../worker/domain/basket.ts";
import type { ProductOffer } from "../../../worker/domain/view/cards.ts";
import type { PackView } from "../../../worker/domain/view/products.ts";
import { fill, useWords } from "../../i18n/words.ts";
import { useHydrated, useSite } from "../../routing/site.ts";
import { Icon } from "../../ui/icons.tsx";
import { AnyLink, PageLink } from "../../ui/link.tsx";
import { Price } from "../catalogue/price.tsx";
import { useBasket } from "./store.ts";

export function usePackLabel(): (pack: Pick<PackView, "size" | "unit">) => string {
  const { pieces } = useWords("buying");
  const decimal = useSite().lang.startsWith("en") ? "." : ",";
  return ({ size, unit }) => `${String(size).replace(".", decimal)} ${unit === "pieces" ? pieces : unit}`;
}

export function AmountOptions({ from }: { from: 0 | 1 }) {
  return Array.from({ length: MAX_AMOUNT + 1 - from }, (_, index) => <option key={index}>{index + from}</option>);
}

/** Puts a pack in the basket. Without script, each pack has a link that orders it directly. */
export function OrderForm({ offer }: { offer: ProductOffer }) {
  const words = useWords("buying");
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
      <p className="note">{words.soldOut}</p>
    ) : null;
  const directly = pack.channel === "shop" ? words.orderInShop : words.orderInPharmacy;

  const add = () => {
    const article =
      pack.channel === "shop" ? { pzn: null, variant: pack.variantId } : { pzn: pack.articleNumber, variant: null };
    const line = { product: offer.id, ...article, text: `${offer.name}, ${labelOf(pack)}`, amount };
    change({ type: "add", line });
    setAnswer(amountHeld(lines, line) + amount > MAX_AMOUNT ? fill(words.atMost, { max: MAX_AMOUNT }) : words.added);
  };

  return (
    <div className="order">
      <Price {...pack} />
      <fieldset className="packs needs-script">
        <legend>{words.packSize}</legend>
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
        <select aria-label={words.amount} value={amount} onChange={(event) => setAmount(Number(event.target.value))}>
          <AmountOptions from={1} />
        </select>
        <button type="button" className="button" disabled={!hydrated} onClick={add}>
          <Icon name="bag" /> {words.add}
        </button>
      </div>
      <p className="added" role="status">
        {answer ? (
          <>
            <Icon name="check" /> {answer} <PageLink to="cart">{words.toCart}</PageLink>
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
