import { marketOf } from "offizin";
import { defineView } from "offizin/view";
import { type ProductOffer, productOffer, productsOfSection } from "#modules/catalogue/exports.ts";

declare module "offizin" {
  interface SiteBase {
    hasBasket: boolean;
  }
}

declare module "offizin" {
  interface SectionView {
    offers?: ProductOffer[];
  }
}

export default defineView({
  base: ({ content, locale }) => ({ hasBasket: content.setting("market", marketOf(locale)).cart }),
  sections: {
    buyBox(site, section, page) {
      const offers = productsOfSection(site, section, page).map((product) => productOffer(site, product));
      return { offers, isEmpty: offers.length === 0 };
    },
  },
});
