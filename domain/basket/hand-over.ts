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
}

/** A Shopify cart permalink. */
export function shopLink(shop: ShopAddress, lines: readonly { variant: string; amount: number }[]): string {
  const pairs = lines.map(({ variant, amount }) => `${variant}:${amount}`).join(",");
  return `${shop.address.replace(/\/+$/, "")}/cart/${pairs}${shop.landInCart ? "?storefront=true" : ""}`;
}
