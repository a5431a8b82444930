import { articleNumberName } from "../article-numbers.ts";
import { lookUp, own } from "../collections.ts";
import { marketOf } from "../locales.ts";
import { productCard, productOffer } from "./cards.ts";
import type { Core } from "./core.ts";
import type { ProductView } from "./products.ts";

/** All that a product's own page shows. */
export function productSheet(core: Core, product: ProductView) {
  const { status, texts, faq, compulsoryText } = product;
  return {
    ...productOffer(core, product),
    status,
    texts,
    faq,
    compulsoryText,
    numberName: articleNumberName(marketOf(core.locale)) ?? "",
    indications: lookUp(core.indications, product.indications),
    composition: product.composition.flatMap(({ ingredient, amount }) => {
      const card = own(core.ingredients, ingredient);
      return card ? [{ ...card, amount }] : [];
    }),
    linked: lookUp(core.products, product.linked).map((linked) => productCard(core, linked)),
  };
}

export type ProductSheet = ReturnType<typeof productSheet>;
