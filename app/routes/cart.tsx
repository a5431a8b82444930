import { useLoaderData } from "react-router";
import { checkOut } from "#domain/basket/checkout.ts";
import { marketOf } from "#domain/locales.ts";
import { articleNumberName } from "#domain/markets/article-numbers.ts";
import { formatMoney } from "#domain/money.ts";
import { messagesFor } from "#messages/index.ts";
import { readSite } from "#worker/services/site.ts";
import { CartLines } from "../features/basket/cart-lines.tsx";
import { useBasket } from "../features/basket/store.ts";
import { load } from "../routing/handlers.server.ts";
import { useT } from "../routing/messages.tsx";
import { useHydrated, useRootData } from "../routing/root-data.ts";
import { AnyLink, PageLink } from "../ui/link.tsx";
import { Breadcrumb, Seo } from "../ui/seo.tsx";

/** The server never learns what is in a basket, so the page carries everything that the market can order. */
export const loader = load(async ({ context, locale, t }) => {
  const { products, ordering } = await readSite(context);
  const messages = messagesFor(locale, "cart", "buying");
  const { address, shipping, freeFrom, currency } = ordering.shop;
  const money = (cents: number) => formatMoney(cents, locale, currency);
  const threshold = currency === "EUR" && freeFrom % 100 === 0 ? `${freeFrom / 100}€` : money(freeFrom);
  const orderable = Object.values(products).map(
    ({ id, name, image, notices, packs }) =>
      [id, { name, image, notices, packs: packs.filter(({ channel }) => channel) }] as const,
  );
  return {
    messages,
    ordering,
    products: Object.fromEntries(orderable),
    numberName: articleNumberName(marketOf(locale)) ?? "",
    shippingRule: address && t("cart.shippingRule", { amount: money(shipping) }),
    freeRule: address && freeFrom < Number.MAX_SAFE_INTEGER ? t("cart.freeFrom", { amount: threshold }) : "",
  };
});

export default function Cart() {
  const t = useT();
  const { ordering, shippingRule, freeRule, ...listing } = useLoaderData<typeof loader>();
  const { locale } = useRootData();
  const { lines, change } = useBasket();
  const hydrated = useHydrated();
  const { shop, pharmacy } = checkOut(lines, listing.products, ordering);
  const money = (cents: number) => formatMoney(cents, locale, ordering.shop.currency);

  return (
    <>
      <Seo title={t("cart.title")} />
      <Breadcrumb title={t("cart.title")} />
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
        {hydrated && lines.length === 0 && <p className="empty">{t("cart.empty")}</p>}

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
              {shop.link && (
                <AnyLink href={shop.link} className="button">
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
              {pharmacy.link && (
                <AnyLink href={pharmacy.link} className="button">
                  {t("cart.toPharmacy")}
                </AnyLink>
              )}
              {pharmacy.link && (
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
    </>
  );
}
