import { lookUp, marketOf, type Named, pictureOf, type SiteView } from "offizin";
import { defineView } from "offizin/view";
import { type ProductCard, productCard } from "./domain/cards.ts";
import { viewDocuments } from "./domain/documents.ts";
import { type Ordering, orderingOf, pharmacyTemplates } from "./domain/hand-over.ts";
import { type IngredientCard, viewIngredients } from "./domain/ingredients.ts";
import { PRICE_SOURCES } from "./domain/price-source.ts";
import { PRODUCT_SHARDS, decided } from "./domain/product.ts";
import { type ProductView, viewProducts } from "./domain/products.ts";
import { type Category, ailmentPages, joinProducts, productsOfSection, viewCategories } from "./domain/site.ts";
import { showsOfCategory, showsOfProduct } from "./domain/translation.ts";
import type { Warning } from "./domain/warnings.ts";

declare module "offizin" {
  interface SiteBase {
    ordering: Ordering;
    favourites: string[];
    /** All of them, allowed or not. The joined view has `indications` and `forms` in their place. */
    categories: Category[];
    ingredients: Record<string, IngredientCard>;
    ailmentPages: string[];
    warnings: Warning[];
  }

  interface SiteView {
    products: Record<string, ProductView>;
    /** Only categories that a visible product has: a forbidden indication is not even named. */
    indications: Record<string, Named>;
    forms: Record<string, Named>;
    /** The product lines, skin types and seals of goods. */
    traits: Record<string, Category>;
  }
}

declare module "offizin" {
  interface SectionView {
    products?: ProductCard[];
  }
}

const FAVOURITES_SHOWN = 8;

const cardsOf = (site: SiteView, products: ProductView[]) => ({
  products: products.map((product) => productCard(site, product)),
  isEmpty: products.length === 0,
});

export default defineView({
  types: ["category", "favourites", "ingredient"],
  base(input, { pages }) {
    const settings = input.content.setting("market", marketOf(input.locale));
    const shown = new Set(Object.values(pages).map(({ id }) => id));
    return {
      ordering: {
        shop: orderingOf(settings.shop, input.locale),
        pharmacies: pharmacyTemplates(settings).map((one) => ({ ...one, logo: pictureOf(input, one.logo) })),
      },
      favourites: input.content.setting("favourites", "home").products,
      categories: viewCategories(input),
      ingredients: viewIngredients(input),
      ailmentPages: ailmentPages(input).filter((id) => shown.has(id)),
      warnings: [],
    };
  },
  notShown: ["categories"],
  shards: {
    type: "product",
    count: PRODUCT_SHARDS,
    settings: ["market", "rules", ...PRICE_SOURCES.flatMap(({ types }) => types)],
    view: (input) => viewProducts(input, input.content.all("product")),
  },
  join: joinProducts,
  cards: { product: (site, id) => lookUp(site.products, [id]).map((product) => productCard(site, product))[0] },
  sections: {
    /** In the layout `product`, the first that its page offers. */
    hero: (site, { layout }, page) => ({
      products: (layout === "product" ? page.sections : [])
        .flatMap((section) => productsOfSection(site, section, page))
        .slice(0, 1)
        .map((product) => productCard(site, product)),
    }),
    products: (site, section, page) => cardsOf(site, productsOfSection(site, section, page)),
    favourites: (site) => cardsOf(site, lookUp(site.products, site.favourites.slice(0, FAVOURITES_SHOWN))),
  },
  appearance: {
    // A leaflet has its own address, even where its product does not show.
    product: (input, item) => [
      ...viewProducts(input, [item]).map(({ locales: _, addresses: __, ...view }) => view),
      ...viewDocuments(input, item),
    ],
  },
  audience: {
    product(content, { markets }, market) {
      const facts = decided(markets[market]);
      return facts && content.setting("rules", market)[facts.status].audience;
    },
  },
  showsField: { product: showsOfProduct, category: showsOfCategory },
});
