import { own } from "../collections.ts";
import { pharmacyLink, shopLink } from "../hand-over.ts";
import type { Core } from "./core.ts";
import type { PackView, ProductView } from "./products.ts";

/** A product in a list. Its notices travel with it, so that no list can show it without them. */
export interface ProductCard extends Pick<ProductView, "id" | "name" | "header" | "lang" | "image" | "notices"> {
  form: string;
  priceLabel: string;
  unitPriceLabel: string;
}

export function productCard(
  core: Core,
  { id, name, header, lang, image, notices, form, packs }: ProductView,
): ProductCard {
  const { priceLabel = "", unitPriceLabel = "" } = packs.find(({ channel }) => channel === "shop") ?? {};
  return {
    id,
    name,
    header,
    ...(lang && { lang }),
    image,
    notices,
    form: own(core.forms, form)?.name ?? "",
    priceLabel,
    unitPriceLabel,
  };
}

export interface ProductOffer extends ProductCard {
  /** `orderLink` orders one pack directly, without the basket and without script. */
  packs: (PackView & { orderLink: string })[];
}

function orderLink({ ordering }: Core, { channel, variantId, articleNumber }: PackView): string {
  if (channel === "shop") return shopLink(ordering.shop, [{ variant: variantId, amount: 1 }]);
  return channel ? pharmacyLink(ordering.pharmacy, [{ pzn: articleNumber, amount: 1 }]) : "";
}

export function productOffer(core: Core, product: ProductView): ProductOffer {
  return {
    ...productCard(core, product),
    packs: product.packs.map((pack) => ({ ...pack, orderLink: orderLink(core, pack) })),
  };
}
