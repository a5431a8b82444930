import { type Data, languageOf, type Locale, marketOf, type Picture } from "offizin";

export interface PharmacyTemplate {
  base: string;
  /** Written once for each line, with `{pzn}`, `{amount}` and `{index}` (from 1) filled in. */
  item: string;
  separator: string;
}

export function pharmacyLink(template: PharmacyTemplate, lines: readonly { pzn: string; amount: number }[]): string {
  const items = lines.map(({ pzn, amount }, index) =>
    template.item
      .replaceAll("{pzn}", encodeURIComponent(pzn))
      .replaceAll("{amount}", String(amount))
      .replaceAll("{index}", String(index + 1)),
  );
  return template.base + items.join(template.separator);
}

export interface ShopAddress {
  address: string;
  /** Lands in the shop's cart instead of its checkout. */
  landInCart: boolean;
  /** Where the shop takes Shopify's current form of link, and who is coming. Without it, links have the legacy form. */
  buy?: { address: string; country: string | undefined; language: string } | undefined;
}

export function shopAddress(shop: ShopAddress & { buyAddress: string }, locale: Locale): ShopAddress {
  const { address, landInCart, buyAddress } = shop;
  const market = marketOf(locale);
  const buy = { address: buyAddress, country: market === "INT" ? undefined : market, language: languageOf(locale) };
  return { address, landInCart, ...(buyAddress && { buy }) };
}

/** A Shopify permalink. */
export function shopLink(
  { address, landInCart, buy }: ShopAddress,
  lines: readonly { variant: string; amount: number }[],
): string {
  const pairs = lines.map(({ variant, amount }) => `${variant}:${amount}`).join(",");
  const base = (buy?.address ?? address).replace(/\/+$/, "");
  if (!buy) return `${base}/cart/${pairs}${landInCart ? "?storefront=true" : ""}`;
  const country = buy.country ? `context/address_country=${buy.country}&` : "";
  return `${base}/${pairs}?${country}context/language=${buy.language}${landInCart ? "&continue_to=/cart" : ""}`;
}

export interface Ordering {
  shop: ShopAddress & { shipping: number; freeFrom: number; currency: string };
  /** The visitor chooses if there are several, and then each has a name. */
  pharmacies: (PharmacyTemplate & { name: string; logo: Picture | null })[];
}

export const pharmacyTemplates = ({ pharmacy, morePharmacies }: Data<"market">) =>
  [pharmacy, ...morePharmacies].filter(({ base }) => base);

/** Without a threshold, shipping is never free. */
export function orderingOf(shop: Data<"market">["shop"], locale: Locale): Ordering["shop"] {
  const { currency, shipping, freeFrom } = shop;
  return {
    ...shopAddress(shop, locale),
    currency,
    shipping: shipping ?? 0,
    freeFrom: freeFrom ?? Number.MAX_SAFE_INTEGER,
  };
}
