import { own, type Picture, type SiteView } from "offizin";
import { pharmacyLink, shopLink } from "./hand-over.ts";
import type { PackView, ProductView } from "./products.ts";
import { type Warning, warningsOf } from "./warnings.ts";

/** A product in a list. Its notices travel with it, so that no list can show it without them. */
export interface ProductCard extends Pick<
  ProductView,
  "id" | "slug" | "name" | "header" | "lang" | "image" | "notices" | "hasWarning"
> {
  form: string;
  priceLabel: string;
  unitPriceLabel: string;
}

export function productCard(
  site: SiteView,
  { id, slug, name, header, lang, image, notices, hasWarning, form, packs }: ProductView,
): ProductCard {
  const { priceLabel = "", unitPriceLabel = "" } = packs.find(({ channel }) => channel === "shop") ?? {};
  return {
    id,
    slug,
    name,
    header,
    ...(lang && { lang }),
    image,
    notices,
    ...(hasWarning && { hasWarning }),
    form: own(site.forms, form)?.name ?? "",
    priceLabel,
    unitPriceLabel,
  };
}

export interface ProductOffer extends ProductCard {
  /** `orderLink` orders one pack directly, without the basket and without script. */
  packs: (PackView & { orderLink: string })[];
  /** Only where there is a choice. Each has a link for each of `packs`. */
  pharmacies?: { name: string; logo: Picture | null; links: string[] }[];
  warnings: Warning[];
}

function orderLink(
  { ordering }: SiteView,
  { channel, variantId, articleNumber }: PackView,
  pharmacy = ordering.pharmacies[0],
): string {
  if (channel === "shop") return shopLink(ordering.shop, [{ variant: variantId, amount: 1 }]);
  return channel && pharmacy ? pharmacyLink(pharmacy, [{ pzn: articleNumber, amount: 1 }]) : "";
}

export function productOffer(site: SiteView, product: ProductView): ProductOffer {
  return {
    ...productCard(site, product),
    warnings: warningsOf(site, product.id),
    packs: product.packs.map((pack) => ({ ...pack, orderLink: orderLink(site, pack) })),
    ...(site.ordering.pharmacies.length > 1 && {
      pharmacies: site.ordering.pharmacies.map((one) => ({
        name: one.name,
        logo: one.logo,
        links: product.packs.map((pack) => orderLink(site, pack, one)),
      })),
    }),
  };
}
