import {
  byId,
  lookUp,
  mapValues,
  type Named,
  type PageOutline,
  type Picture,
  pictureOf,
  type Section,
  type SiteView,
  slugOf,
  sortedByName,
  translate,
  type ViewInput,
} from "offizin";
import type { ProductView } from "./products.ts";

export type Category = Named & { image?: Picture };

export function viewCategories(input: ViewInput): Category[] {
  const { content, locale } = input;
  return sortedByName(
    content.all("category").map(({ id, data }) => {
      const image = data.kind === "seal" && pictureOf(input, data.image);
      return { id, name: translate(data.name, locale), ...(image && { image }) };
    }),
    locale,
  );
}

/** The ids of the pages that are named after an indication. Listing a medicine on one would name its indication. */
export function ailmentPages({ content, locale }: ViewInput): string[] {
  const indications = content.all("category").filter(({ data }) => data.kind === "indication");
  const ailments = new Set(indications.flatMap(({ id, data }) => [id, slugOf(translate(data.name, locale)) || id]));
  return content
    .all("page")
    .filter(({ id, data }) => [id, data.path, slugOf(translate(data.title, locale))].some((name) => ailments.has(name)))
    .map(({ id }) => id);
}

/** The products that a section names, as far as they show here and may stand on its page. */
export function productsOfSection(
  site: Pick<SiteView, "products" | "ailmentPages">,
  { products }: Section,
  page: PageOutline,
): ProductView[] {
  const isAboutAilment = site.ailmentPages.includes(page.id);
  return lookUp(site.products, products).filter(
    ({ status, indications }) => !isAboutAilment || status === "goods" || indications.length > 0,
  );
}

/** Adds the products to the site, and takes out every mention of one that the locale does not show. */
export function joinProducts(site: SiteView, shown: readonly ProductView[]): Partial<SiteView> {
  const ids = new Set(shown.map(({ id }) => id));
  const linked = shown.map((product) =>
    product.linked.every((id) => ids.has(id))
      ? product
      : { ...product, linked: product.linked.filter((id) => ids.has(id)) },
  );
  const categoriesIn = (used: Set<string>) => byId(site.categories.filter(({ id }) => used.has(id)));
  const named = shown.map(({ id, addresses, locales }) => ({ id, ...addresses, locales: [site.locale, ...locales] }));
  const products = byId(sortedByName(linked, site.locale));
  const listedOn = (page: PageOutline, section: Section) =>
    productsOfSection({ products, ailmentPages: site.ailmentPages }, section, page).map(({ id }) => id);
  return {
    named: { ...site.named, product: named },
    products,
    pages: mapValues(site.pages, (page) => ({
      ...page,
      sections: page.sections.map((section) => ({ ...section, products: listedOn(page, section) })),
    })),
    categories: [],
    favourites: site.favourites.filter((id) => ids.has(id)),
    indications: categoriesIn(new Set(shown.flatMap(({ indications }) => indications))),
    traits: categoriesIn(
      new Set(shown.flatMap(({ goods }) => (goods ? [...goods.line, ...goods.skinType, ...goods.seal] : []))),
    ),
    forms: categoriesIn(new Set(shown.map(({ form }) => form))),
  };
}
