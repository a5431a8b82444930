import { useLoaderData } from "react-router";
import { articleNumberName } from "../../worker/domain/article-numbers.ts";
import { checkOut } from "../../worker/domain/checkout.ts";
import { marketOf } from "../../worker/domain/locales.ts";
import { formatMoney } from "../../worker/domain/money.ts";
import { CartLines } from "../features/basket/cart-lines.tsx";
import { useBasket } from "../features/basket/store.ts";
import { wordsFor } from "../i18n/messages.server.ts";
import { fill, useWords } from "../i18n/words.ts";
import { load } from "../routing/handlers.server.ts";
import { useHydrated, useSite } from "../routing/site.ts";
import { AnyLink, PageLink } from "../ui/link.tsx";
import { Breadcrumb, Seo } from "../ui/seo.tsx";

/** The server never learns what is in a basket, so the page carries everything that the market can order. */
export const loader = load(async ({ services, locale }) => {
  const { products, ordering } = await services.site.core();
  const words = wordsFor(locale, "cart", "buying");
  const { address, shipping, freeFrom, currency } = ordering.shop;
  const money = (cents: number) => formatMoney(cents, locale, currency);
  const threshold = currency === "EUR" && freeFrom % 100 === 0 ? `${freeFrom / 100}€` : money(freeFrom);
  const orderable = Object.values(products).map(
    ({ id, name, image, notices, packs }) =>
      [id, { name, image, notices, packs: packs.filter(({ channel }) => channel) }] as const,
  );
  return {
    words,
    ordering,
    products: Object.fromEntries(orderable),
    numberName: articleNumberName(marketOf(locale)) ?? "",
    shippingRule: address && fill(words.cart.shippingRule, { amount: money(shipping) }),
    freeRule: address && freeFrom < Number.MAX_SAFE_INTEGER ? fill(words.cart.freeFrom, { amount: threshold }) : "",
  };
});

export default function Cart() {
  const { ordering, shippingRule, freeRule, ...listing } = useLoaderData<typeof loader>();
  const words = useWords("cart");
  const { locale } = useSite();
  const { lines, change } = useBasket();
  const hydrated = useHydrated();
  const { shop, pharmacy } = checkOut(lines, listing.products, ordering);
  const money = (cents: number) => formatMoney(cents, locale, ordering.shop.currency);

  return (
    <>
      <Seo title={words.title} />
      <Breadcrumb title={words.title} />
      <div className="cart wrap">
        <header className="screen-only">
          <h1>{words.title}</h1>
          <PageLink to="arzneimittel" className="button quiet">
            {words.continue}
          </PageLink>
        </header>
        <p id="shipping" className="screen-only">
          {shippingRule} <span>{freeRule}</span>
        </p>
        <noscript>
          <p className="note">{words.needsScript}</p>
        </noscript>
        {hydrated && lines.length === 0 && <p className="empty">{words.empty}</p>}

        {shop.lines.length > 0 && (
          <section className="cart-block screen-only" aria-labelledby="shop">
            <h2 id="shop">{words.shop}</h2>
            <CartLines lines={shop.lines} money={money} {...listing} />
            <div className="cart-summary">
              <dl aria-live="polite">
                <div>
                  <dt>{words.subtotal}</dt>
                  <dd>{money(shop.subtotal)}</dd>
                </div>
                <div>
                  <dt>{words.shipping}</dt>
                  <dd>{money(shop.shipping)}</dd>
                </div>
                <div className="total">
                  <dt>
                    {words.total} <span className="small">{words.vat}</span>
                  </dt>
                  <dd>{money(shop.total)}</dd>
                </div>
              </dl>
              {shop.link && freeRule && (
                <label>
                  <progress value={shop.subtotal} max={ordering.shop.freeFrom} />
                  {shop.toFreeShipping > 0 ? fill(words.toFree, { amount: money(shop.toFreeShipping) }) : words.free}
                </label>
              )}
              {shop.link && (
                <AnyLink href={shop.link} className="button">
                  {words.toShop}
                </AnyLink>
              )}
              <p className="small">{words.vouchers}</p>
            </div>
          </section>
        )}

        {pharmacy.lines.length > 0 && (
          <section className="cart-block" aria-labelledby="pharmacy">
            <h2 id="pharmacy" className="screen-only">
              {words.pharmacy}
            </h2>
            <h2 className="print-only">{words.printTitle}</h2>
            <CartLines lines={pharmacy.lines} money={money} {...listing} />
            <div className="cart-summary screen-only">
              <p>{words.pharmacyText}</p>
              {pharmacy.link && (
                <AnyLink href={pharmacy.link} className="button">
                  {words.toPharmacy}
                </AnyLink>
              )}
              {pharmacy.link && (
                <button type="button" className="button quiet" onClick={() => print()}>
                  {words.print}
                </button>
              )}
            </div>
          </section>
        )}

        <footer className="screen-only">
          {lines.length > 0 && (
            <button type="button" className="link" onClick={() => change({ type: "empty" })}>
              {words.clear}
            </button>
          )}
        </footer>
      </div>
    </>
  );
}
