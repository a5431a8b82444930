import { escapeHtml, inLocale, marketOf, routePath, type SiteView, type Translator } from "offizin";
import { packLabel, type PackView, type ProductView } from "#modules/catalogue/exports.ts";
import { descriptionOf, picturesOf, warningsIn } from "./words.ts";

// Google's product data specification, as RSS 2.0: https://support.google.com/merchants/answer/7052112

const LONGEST = { title: 150, description: 5000 };

/** XML 1.0 cannot hold most control characters. */
const element = (name: string, text: string | false | undefined) =>
  text ? `<${name}>${escapeHtml(text.toWellFormed().replace(/(?![\t\n])[\p{Cc}\uFFFE\uFFFF]/gu, ""))}</${name}>` : "";

export const hasShop = (site: SiteView): boolean =>
  Boolean(site.ordering.shop.address && site.directory.features.cart?.includes(site.locale));

/** A pack that is sold out or stopped stays in the feed, so that Google stops offering it at once. */
const isListed = ({ price, variantId }: PackView) => price !== null && variantId !== "";

function itemOf(site: SiteView, product: ProductView, pack: PackView, origin: string, t: Translator): string {
  const { shop } = site.ordering;
  const [picture, ...more] = picturesOf(product).map((path) => origin + path);
  const money = (cents: number) => `${(cents / 100).toFixed(2)} ${shop.currency}`;
  const [price, market, label] = [pack.price ?? 0, marketOf(site.locale), packLabel(pack, t)];
  // What must be said stands first, where no cut can reach it.
  const words = [...warningsIn(site, product), ...product.notices, descriptionOf(product) || product.name].join("\n");
  const shipping = element("g:country", market) + element("g:price", money(price >= shop.freeFrom ? 0 : shop.shipping));
  const parts = [
    element("g:id", pack.variantId),
    element("g:title", `${product.name.slice(0, LONGEST.title - label.length - 2)}, ${label}`),
    element("g:description", words.slice(0, LONGEST.description)),
    element("g:link", origin + inLocale(site.locale, routePath("product", { id: product.slug }), site.heads)),
    element("g:image_link", picture),
    ...more.slice(0, 10).map((link) => element("g:additional_image_link", link)),
    element("g:availability", pack.channel === "shop" ? "in_stock" : "out_of_stock"),
    element("g:price", money(price)),
    element("g:condition", "new"),
    element("g:brand", site.brand.name.slice(0, 70)),
    pack.gtin ? element("g:gtin", pack.gtin) : element("g:identifier_exists", "no"),
    ...(product.packs.length > 1
      ? [element("g:item_group_id", product.packs[0]?.variantId), element("g:size", label.slice(0, 100))]
      : []),
    ...(pack.unitPriceLabel
      ? [
          element("g:unit_pricing_measure", `${pack.size} ${pack.unit}`),
          element("g:unit_pricing_base_measure", pack.unit === "ml" ? "1 l" : "1 kg"),
        ]
      : []),
    market !== "INT" && `<g:shipping>${shipping}</g:shipping>`,
  ];
  return `<item>${parts.filter(Boolean).join("")}</item>`;
}

/** Google refuses a product without a picture, so that is left out. */
export function merchantFeed(site: SiteView, origin: string, t: Translator): string {
  const items = Object.values(site.products)
    .filter((product) => picturesOf(product).length > 0)
    .flatMap((product) => product.packs.filter(isListed).map((pack) => itemOf(site, product, pack, origin, t)));
  const about =
    element("title", site.brand.name) +
    element("link", `${origin}/${site.locale}`) +
    element("description", site.brand.name);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>${about}\n${items.join("\n")}\n</channel></rss>\n`;
}
