import { own } from "offizin";
import { type Ordering, type PackView, pharmacyLink, shopLink } from "#modules/catalogue/exports.ts";
import type { BasketLine } from "./basket.ts";

export interface PricedLine {
  line: BasketLine;
  /** Missing when the pack can no longer be ordered: the line is then marked, and left out of sums and links. */
  pack: PackView | undefined;
}

export interface Checkout {
  shop: {
    lines: PricedLine[];
    subtotal: number;
    shipping: number;
    total: number;
    toFreeShipping: number;
    link: string | null;
  };
  /** With a link for each of the market's pharmacies, or none if nothing can be ordered. */
  pharmacy: { lines: PricedLine[]; links: string[] };
}

function orderablePack(packs: readonly PackView[], { pzn, variant }: BasketLine): PackView | undefined {
  if (pzn) return packs.find((pack) => pack.channel === "pharmacy" && pack.articleNumber === pzn);
  return packs.find((pack) => pack.channel === "shop" && (variant === null || pack.variantId === variant));
}

/** Joins the stored basket with what the market offers today. */
export function checkOut(
  basket: readonly BasketLine[],
  products: Record<string, { packs: PackView[] }>,
  { shop, pharmacies }: Ordering,
): Checkout {
  const priced = basket.map((line) => ({ line, pack: orderablePack(own(products, line.product)?.packs ?? [], line) }));
  const orderable = priced.flatMap(({ line, pack }) => (pack ? [{ ...pack, amount: line.amount }] : []));
  const goods = orderable.filter((pack) => pack.channel === "shop");
  const remedies = orderable.filter((pack) => pack.channel === "pharmacy");

  const subtotal = goods.reduce((total, { price, amount }) => total + (price ?? 0) * amount, 0);
  const toFreeShipping = goods.length > 0 ? Math.max(0, shop.freeFrom - subtotal) : 0;
  const shipping = toFreeShipping > 0 ? shop.shipping : 0;

  const variants = goods.map(({ variantId, amount }) => ({ variant: variantId, amount }));
  const articles = remedies.map(({ articleNumber, amount }) => ({ pzn: articleNumber, amount }));
  return {
    shop: {
      lines: priced.filter(({ line }) => !line.pzn),
      subtotal,
      shipping,
      total: subtotal + shipping,
      toFreeShipping,
      link: variants.length > 0 ? shopLink(shop, variants) : null,
    },
    pharmacy: {
      lines: priced.filter(({ line }) => line.pzn),
      links: articles.length > 0 ? pharmacies.map((one) => pharmacyLink(one, articles)) : [],
    },
  };
}
