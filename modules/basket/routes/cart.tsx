import { formatMoney, labelOf, lookUp, marketOf } from "offizin";
import { addressIn, load, messagesFor, readSite } from "offizin/server";
import { Breadcrumb, Seo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { articleNumberName, warningsStamp } from "#modules/catalogue/exports.ts";
import Cart, { type CartOffer } from "../ui/cart.tsx";

const MOST_PRODUCTS = 200;

/** The page has the terms of ordering. Its island asks for the products that are in the basket. */
export const loader = load(async (page) => {
  const { context, locale, query, t } = page;
  const site = await readSite(context);
  const { products, ordering, warnings } = site;
  const messages = messagesFor(locale, "cart", "buying");
  const { address, shipping, freeFrom, currency } = ordering.shop;
  const money = (cents: number) => formatMoney(cents, locale, currency);
  const threshold =
    locale === "de-DE" && currency === "EUR" && freeFrom % 100 === 0 ? `${freeFrom / 100}€` : money(freeFrom);
  const asked = (query.get("products") ?? "").split(",").slice(0, MOST_PRODUCTS);
  const orderable = lookUp(products, asked).map(
    ({ id, slug, name, image, notices, packs }) =>
      [
        id,
        { ...(slug !== id && { slug }), name, image, notices, packs: packs.filter(({ channel }) => channel) },
      ] as const,
  );
  const otherBaskets = [...Map.groupBy(site.settings.activeLocales, marketOf)].flatMap(([market, [other = locale]]) => {
    const href = market !== marketOf(locale) && addressIn(site, page, other);
    return href ? [{ market, href, text: t("cart.otherBasket", { locale: labelOf(other) }) }] : [];
  });
  const offer: CartOffer = {
    otherBaskets,
    ordering,
    asked,
    products: Object.fromEntries(orderable),
    warned: asked.filter((id) => warnings.some(({ product }) => product === id)),
    warningsStamp: warningsStamp(warnings),
    numberName: articleNumberName(marketOf(locale)) ?? "",
    shippingRule: address && t("cart.shippingRule", { amount: money(shipping) }),
    freeRule: address && freeFrom < Number.MAX_SAFE_INTEGER ? t("cart.freeFrom", { amount: threshold }) : "",
  };
  return { messages, offer };
});

export default function CartPage() {
  const t = useT();
  return (
    <>
      <Seo title={t("cart.title")} />
      <Breadcrumb title={t("cart.title")} />
      <Cart {...useLoaderData<typeof loader>().offer} />
    </>
  );
}
