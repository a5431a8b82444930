import { marketOf } from "offizin";
import { report } from "offizin/browser";
import { AnyLink, Icon, island, PageLink, useLocale, usePathTo, useT } from "offizin/ui";
import { type MouseEvent, useEffect, useRef, useState } from "react";
import { Price, usePackLabel } from "#modules/catalogue/components.ts";
import { MAX_AMOUNT, type ProductOffer, warningsStamp } from "#modules/catalogue/exports.ts";
import { amountHeld } from "../domain/basket.ts";
import { askServer, openChecked } from "./open-checked.ts";
import { AmountOptions } from "./packs.tsx";
import { readBasket } from "./storage.client.ts";
import { useBasket } from "./store.ts";

type OfferedPack = ProductOffer["packs"][number];

interface OrderedProduct extends Pick<ProductOffer, "id" | "name"> {
  packs: [OfferedPack, ...OfferedPack[]];
  /** Of the product's warnings, when the page was made. */
  stamp: string;
}

/** The pack and amount that the form shows. They can be chosen before its script has come, so the form holds them and not React. */
function choiceIn(form: HTMLFormElement | null): { index: number; amount: number } {
  const values = new FormData(form ?? undefined);
  return { index: Number(values.get("pack")), amount: Number(values.get("amount")) };
}

/** Puts a pack in the basket. Without script, each pack has a link that orders it directly. */
function PackChoice({ id, name, packs, stamp }: OrderedProduct) {
  const noticesAddress = usePathTo()("warnings-data", { query: { product: id } });
  const t = useT();
  const labelOf = usePackLabel();
  const market = marketOf(useLocale());
  const { change } = useBasket();
  const form = useRef<HTMLFormElement>(null);
  const [chosen, choose] = useState(0);
  const [answer, setAnswer] = useState("");
  useEffect(() => choose(choiceIn(form.current).index), []);

  const pack = packs[chosen] ?? packs[0];
  const directly = pack.channel === "shop" ? t("buying.orderInShop") : t("buying.orderInPharmacy");

  const add = () => {
    const { index, amount } = choiceIn(form.current);
    const added = packs[index] ?? pack;
    const article =
      added.channel === "shop" ? { pzn: null, variant: added.variantId } : { pzn: added.articleNumber, variant: null };
    const line = { product: id, ...article, text: `${name}, ${labelOf(added)}`, amount };
    const isTooMany = amountHeld(readBasket(market), line) + amount > MAX_AMOUNT;
    change({ type: "add", line });
    report("basket", `${id}/${line.pzn ?? line.variant}/${amount}`);
    setAnswer(isTooMany ? t("buying.atMost", { max: MAX_AMOUNT }) : t("buying.added"));
  };

  // The page may have been open since before a recall. It then loads again, and shows the notice.
  const orderDirectly = (event: MouseEvent) => {
    event.preventDefault();
    void openChecked(async () => {
      const now = await askServer<{ stamp: string }>(noticesAddress);
      const isOutdated = now !== undefined && now.stamp !== stamp;
      if (isOutdated) location.reload();
      const { channel, articleNumber, variantId, orderLink } = packs[choiceIn(form.current).index] ?? pack;
      if (!isOutdated) report(channel === "shop" ? channel : "pharmacy", `${id}/${articleNumber || variantId}`);
      return isOutdated ? undefined : orderLink;
    });
  };

  return (
    <form ref={form} className="order" autoComplete="off" onSubmit={(event) => event.preventDefault()}>
      <Price {...pack} />
      <fieldset className="packs needs-script">
        <legend>{t("buying.packSize")}</legend>
        {packs.map((one, index) => (
          <label key={one.orderLink}>
            <input
              type="radio"
              name="pack"
              value={index}
              defaultChecked={index === 0}
              onClick={() => {
                choose(index);
                setAnswer("");
              }}
            />
            {labelOf(one)}
          </label>
        ))}
      </fieldset>
      <div className="actions needs-script">
        <select name="amount" aria-label={t("buying.amount")}>
          <AmountOptions from={1} />
        </select>
        <button type="button" className="button" onClick={add}>
          <Icon name="bag" /> {t("buying.add")}
        </button>
      </div>
      <p className="added" role="status">
        {answer ? (
          <>
            <Icon name="check" /> {answer} <PageLink to="cart">{t("buying.toCart")}</PageLink>
          </>
        ) : (
          <AnyLink href={pack.orderLink} className="needs-script" onClick={orderDirectly}>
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
    </form>
  );
}

const OrderIsland = island("order", PackChoice, {
  wakes: "idle",
  messages: ["buying", "shell.vat", "shell.shipping", "shell.newTab"],
});
export default OrderIsland;

export function OrderForm({ offer: { id, name, packs, warnings } }: { offer: ProductOffer }) {
  const t = useT();
  const [first, ...others] = packs.filter(({ channel }) => channel);
  if (first) return <OrderIsland id={id} name={name} packs={[first, ...others]} stamp={warningsStamp(warnings)} />;
  if (packs.some(({ isStopped }) => isStopped)) return null;
  return (
    packs.some(({ priceLabel, variantId }) => priceLabel && variantId) && <p className="note">{t("buying.soldOut")}</p>
  );
}
