import { escapeHtml, faqData, type SiteView } from "offizin";
import type { ProductDetails } from "./product-details.ts";

// For search engines. It is made from what the page shows, and so holds nothing that its market forbids.

interface Page {
  site: SiteView;
  origin: string;
  url: string;
  description: string;
}

function ofGoods(product: ProductDetails, { site, origin, url, description }: Page) {
  const offers = product.packs
    .filter(({ channel }) => channel === "shop")
    .map(({ price, variantId, gtin }) => ({
      "@type": "Offer",
      sku: variantId,
      gtin,
      price: ((price ?? 0) / 100).toFixed(2),
      priceCurrency: site.ordering.shop.currency,
      availability: "https://schema.org/InStock",
      url,
    }));
  // Search engines take a product only with an offer.
  if (offers.length === 0) return [];
  return {
    "@type": "Product",
    name: product.name,
    description: [description, ...product.notices].join(" "),
    brand: { "@type": "Brand", name: site.brand.name },
    ...(product.image && { image: origin + product.image.src }),
    offers,
  };
}

const ofMedicine = ({ name, form, composition, notices }: ProductDetails) => ({
  "@type": "Drug",
  name,
  dosageForm: form,
  activeIngredient: composition.map((ingredient) => ingredient.name),
  warning: notices.join(" "),
});

/** A medicine's questions are left out: a search result would show them without its compulsory text. */
export function structuredData(product: ProductDetails, page: Page): object[] {
  if (product.status !== "goods") return [ofMedicine(product)];
  return [
    ofGoods(product, page),
    faqData(product.faq.map(({ question, answer }) => ({ question: escapeHtml(question), answer }))),
  ].flat();
}
