import { marketOf } from "offizin";
import { AnyLink, Icon, InlineScript, PageLink, ServedContext, useLocale, usePathTo, useT } from "offizin/ui";
import { use } from "react";
import { Price, usePackLabel } from "#modules/catalogue/components.ts";
import { MAX_AMOUNT, type ProductOffer, warningsStamp } from "#modules/catalogue/exports.ts";
import type { BasketLine } from "../domain/basket.ts";
import addEarly from "../slots/inline-scripts.ts";
import { AmountOptions } from "./packs.tsx";
import { PharmacyName } from "./pharmacy-name.tsx";

type OfferedPack = ProductOffer["packs"][number];

/** A reading page comes with these, and `ordering.ts` adds the rest. */
const FIRST_AMOUNTS = 9;

/** The styles show the one that the form's `data-answer` names. */
function Answers() {
  const t = useT();
  return (
    <>
      <span data-says="added">{t("buying.added")}</span>
      <span data-says="full">{t("buying.atMost", { max: MAX_AMOUNT })}</span>
      <span data-says="failed">{t("buying.notAdded")}</span>{" "}
      <PageLink to="cart" data-says="cart">
        {t("buying.toCart")}
      </PageLink>
    </>
  );
}

/** Puts a pack in the basket, through `ordering.ts`. Without script, each pack has a link that orders it directly. */
function PackChoice({ offer, packs }: { offer: ProductOffer; packs: OfferedPack[] }) {
  const { id, name, warnings, pharmacies = [] } = offer;
  const t = useT();
  const labelOf = usePackLabel();
  const isReadingPage = use(ServedContext)?.readingScripts !== undefined;
  const directly = ({ channel }: OfferedPack) =>
    t(channel === "shop" ? "buying.orderInShop" : "buying.orderInPharmacy");
  const lineOf = (pack: OfferedPack): Partial<BasketLine> => ({
    product: id,
    ...(pack.channel === "shop" ? { variant: pack.variantId } : { pzn: pack.articleNumber }),
    text: `${name}, ${labelOf(pack)}`,
  });
  const pharmaciesFor = (pack: OfferedPack) =>
    pack.channel === "pharmacy"
      ? pharmacies.map(({ links, ...one }) => ({ ...one, link: links[offer.packs.indexOf(pack)] ?? "" }))
      : [];
  const ofPack = (index: number) => ({ "data-pack": index, hidden: index > 0, suppressHydrationWarning: true });

  return (
    <form
      className="order"
      autoComplete="off"
      data-basket={marketOf(useLocale())}
      data-check={usePathTo()("warnings-data", { query: { product: id } })}
      data-stamp={warningsStamp(warnings)}
      suppressHydrationWarning
    >
      <InlineScript code={addEarly} />
      {packs.map(
        (pack, index) =>
          pack.priceLabel && (
            <div key={pack.orderLink} {...ofPack(index)}>
              <Price {...pack} />
            </div>
          ),
      )}
      <fieldset className="packs needs-script">
        <legend>{t("buying.packSize")}</legend>
        {packs.map((pack, index) => (
          <label key={pack.orderLink}>
            <input
              type="radio"
              name="pack"
              value={index}
              defaultChecked={index === 0}
              data-line={JSON.stringify(lineOf(pack))}
            />
            {labelOf(pack)}
          </label>
        ))}
      </fieldset>
      <div className="actions needs-script">
        {packs.map((pack, index) => (
          <span key={pack.orderLink} {...ofPack(index)}>
            {labelOf(pack)}
          </span>
        ))}
        <select name="amount" aria-label={t("buying.amount")}>
          <AmountOptions from={1} {...(isReadingPage && { to: FIRST_AMOUNTS })} />
        </select>
        <button type="button" className="button" data-add>
          <Icon name="bag" />
          {t("buying.add")}
        </button>
      </div>
      <p className="added needs-script" role="status">
        <Answers />
        {packs.map(
          (pack, index) =>
            pharmaciesFor(pack).length === 0 && (
              <AnyLink key={pack.orderLink} href={pack.orderLink} {...ofPack(index)}>
                {directly(pack)}
              </AnyLink>
            ),
        )}
      </p>
      {packs.map(
        (pack, index) =>
          pharmaciesFor(pack).length > 0 && (
            <div key={pack.orderLink} className="pharmacies needs-script" {...ofPack(index)}>
              <p>{directly(pack)}:</p>
              {pharmaciesFor(pack).map(({ link, ...one }) => (
                <AnyLink key={one.name} href={link} className="pharmacy" data-pharmacy={one.name} {...ofPack(index)}>
                  <PharmacyName {...one} />
                </AnyLink>
              ))}
            </div>
          ),
      )}
      <noscript>
        {packs.flatMap((pack) => {
          const ways =
            pharmaciesFor(pack).length > 0 ? pharmaciesFor(pack) : [{ name: directly(pack), link: pack.orderLink }];
          return ways.map((way) => (
            <p key={way.link}>
              <a className="button" href={way.link}>{`${way.name}: ${labelOf(pack)} ${pack.priceLabel}`}</a>
            </p>
          ));
        })}
      </noscript>
    </form>
  );
}

export function OrderForm({ offer }: { offer: ProductOffer }) {
  const t = useT();
  const orderable = offer.packs.filter(({ channel }) => channel);
  if (orderable.length > 0) return <PackChoice offer={offer} packs={orderable} />;
  if (offer.packs.some(({ isStopped }) => isStopped)) return null;
  const isSoldOut = offer.packs.some(({ priceLabel, variantId }) => priceLabel && variantId);
  return isSoldOut && <p className="note">{t("buying.soldOut")}</p>;
}
