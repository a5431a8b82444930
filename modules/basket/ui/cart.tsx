import { formatMoney, type Market, type SiteView } from "offizin";
import { AnyLink, Icon, island, PageLink, useHydrated, useLocale, useT } from "offizin/ui";
import type { ProductView } from "#modules/catalogue/exports.ts";
import { checkOut } from "../domain/checkout.ts";
import { CartLines } from "./cart-lines.tsx";
import { PharmacyName } from "./pharmacy-name.tsx";
import { readBasket } from "./storage.client.ts";
import { useBasket } from "./store.ts";
import { useHandOver } from "./use-hand-over.ts";

/** What the market offers of some products, and on what terms. */
export interface CartOffer {
  ordering: SiteView["ordering"];
  /** The ids that were asked for. One that `products` lacks is no longer offered. */
  asked: string[];
  products: Record<string, Pick<ProductView, "name" | "image" | "notices" | "packs"> & { slug?: string }>;
  /** Each market has a basket of its own. */
  otherBaskets: { market: Market; href: string; text: string }[];
  /** The products that have a warning, shown or not. */
  warned: string[];
  warningsStamp: string;
  numberName: string;
  shippingRule: string;
  freeRule: string;
}

function Cart(loaded: CartOffer) {
  const t = useT();
  const locale = useLocale();
  const { lines, change } = useBasket();
  const hydrated = useHydrated();
  const { offer, problem, handOver, hasFailed } = useHandOver(loaded, lines);
  const { ordering, shippingRule, freeRule, ...listing } = offer;
  const { shop, pharmacy } = checkOut(
    lines.filter(({ product }) => offer.asked.includes(product)),
    listing.products,
    ordering,
  );
  const money = (cents: number) => formatMoney(cents, locale, ordering.shop.currency);

  const problemOf = (channel: "shop" | "pharmacy") =>
    problem?.channel === channel && (
      <p className="note bad" role="alert">
        {t(`cart.${problem.kind}`)}
      </p>
    );

  return (
    <div className="cart wrap">
      <header className="screen-only">
        <h1>{t("cart.title")}</h1>
        <PageLink to="catalogue" className="button quiet">
          {t("cart.continue")}
        </PageLink>
      </header>
      <p id="shipping" className="screen-only">
        {shippingRule} <span>{freeRule}</span>
      </p>
      <noscript>
        <p className="note">{t("cart.needsScript")}</p>
      </noscript>
      {hasFailed && (
        <p className="note bad" role="alert">
          {t("cart.notLoaded")}
        </p>
      )}
      {hydrated && lines.length === 0 && (
        <div className="cart-empty">
          <Icon name="bag" />
          <h2>{t("cart.empty")}</h2>
          <p className="actions">
            <PageLink to="catalogue" className="button">
              {t("cart.toMedicines")}
            </PageLink>
            {ordering.shop.address && (
              <PageLink to="catalogue" params={{ query: { kind: "goods" } }} className="button quiet">
                {t("cart.toGoods")}
              </PageLink>
            )}
          </p>
          {loaded.otherBaskets.map(
            ({ market, href, text }) =>
              readBasket(market).length > 0 && (
                <p key={market}>
                  <a href={href}>{text}</a>
                </p>
              ),
          )}
        </div>
      )}

      {shop.lines.length > 0 && (
        <section className="cart-block screen-only" aria-labelledby="shop">
          <h2 id="shop">{t("cart.shop")}</h2>
          <CartLines lines={shop.lines} money={money} {...listing} />
          <div className="cart-summary">
            <dl aria-live="polite">
              <div>
                <dt>{t("cart.subtotal")}</dt>
                <dd>{money(shop.subtotal)}</dd>
              </div>
              <div>
                <dt>{t("cart.shipping")}</dt>
                <dd>{money(shop.shipping)}</dd>
              </div>
              <div className="total">
                <dt>
                  {t("cart.total")} <span className="small">{t("cart.vat")}</span>
                </dt>
                <dd>{money(shop.total)}</dd>
              </div>
            </dl>
            {shop.link && freeRule && (
              <label>
                <progress value={shop.subtotal} max={ordering.shop.freeFrom} />
                {shop.toFreeShipping > 0 ? t("cart.toFree", { amount: money(shop.toFreeShipping) }) : t("cart.free")}
              </label>
            )}
            {problemOf("shop")}
            {shop.link && (
              <AnyLink href={shop.link} className="button" onClick={(event) => void handOver("shop", event)}>
                {t("cart.toShop")}
              </AnyLink>
            )}
            <p className="small">{t("cart.vouchers")}</p>
          </div>
        </section>
      )}

      {pharmacy.lines.length > 0 && (
        <section className="cart-block" aria-labelledby="pharmacy">
          <h2 id="pharmacy" className="screen-only">
            {t("cart.pharmacy")}
          </h2>
          <h2 className="print-only">{t("cart.printTitle")}</h2>
          <CartLines lines={pharmacy.lines} money={money} {...listing} />
          <div className="cart-summary screen-only">
            <p>{t("cart.pharmacyText")}</p>
            {problemOf("pharmacy")}
            {pharmacy.links.length > 1 && <strong>{t("cart.choosePharmacy")}</strong>}
            {ordering.pharmacies.map(
              (one, index) =>
                pharmacy.links[index] && (
                  <AnyLink
                    key={one.name}
                    href={pharmacy.links[index]}
                    className={pharmacy.links.length > 1 ? "pharmacy" : "button"}
                    onClick={(event) => void handOver("pharmacy", event, index)}
                  >
                    {pharmacy.links.length > 1 ? <PharmacyName {...one} /> : t("cart.toPharmacy")}
                  </AnyLink>
                ),
            )}
            {pharmacy.links.length > 0 && (
              <button type="button" className="button quiet" onClick={() => print()}>
                {t("cart.print")}
              </button>
            )}
          </div>
        </section>
      )}

      <footer className="screen-only">
        {lines.length > 0 && (
          <button type="button" className="link" onClick={() => change({ type: "empty" })}>
            {t("cart.clear")}
          </button>
        )}
      </footer>
    </div>
  );
}

export default island("cart", Cart, {
  wakes: "load",
  messages: ["cart", "buying.pieces", "shell.newTab", "shell.productWarning"],
});
