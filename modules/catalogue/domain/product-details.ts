import { excerpt, lookUp, marketOf, own, type SeoView, type SiteView, validText } from "offizin";
import { articleNumberName } from "./article-numbers.ts";
import { productCard, productOffer } from "./cards.ts";
import type { ProductView } from "./products.ts";

/** All that a product's own page shows. */
export function productDetails(site: SiteView, product: ProductView) {
  const { status, texts, outdated, faq, compulsoryText, morePictures, documents, fields, goods, sections } = product;
  return {
    ...productOffer(site, product),
    status,
    texts,
    outdated,
    faq,
    compulsoryText,
    morePictures,
    documents,
    fields,
    sections,
    goods: goods && {
      inci: goods.inci,
      line: lookUp(site.traits, goods.line),
      skinType: lookUp(site.traits, goods.skinType),
      seal: lookUp(site.traits, goods.seal),
    },
    hasStockists: site.directory.features.stockists?.includes(site.locale) ?? false,
    numberName: articleNumberName(marketOf(site.locale)) ?? "",
    indications: lookUp(site.indications, product.indications),
    composition: product.composition.flatMap(({ ingredient, amount }) => {
      const card = own(site.ingredients, ingredient);
      return card ? [{ ...card, amount }] : [];
    }),
    linked: lookUp(site.products, product.linked).map((linked) => productCard(site, linked)),
  };
}

export type ProductDetails = ReturnType<typeof productDetails>;

export function productSeo({ name, form, composition, texts, image }: ProductDetails, { seo }: ProductView): SeoView {
  const facts = `${name}, ${form}: ${composition.map((ingredient) => ingredient.name).join(", ")}`;
  return {
    title: [name, form].filter(Boolean).join(" – "),
    description: excerpt(validText(texts.description?.text ?? "") || facts),
    image: image?.src,
    ...seo,
  };
}
