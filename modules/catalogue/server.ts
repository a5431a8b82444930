import { own, routePath } from "offizin";
import { type AppContext, defineServer, type ItemLink } from "offizin/server";
import { type ProductDetails, productDetails, productSeo } from "./domain/product-details.ts";
import { viewProducts } from "./domain/products.ts";
import { type Warning, warningsOf } from "./domain/warnings.ts";
import { endpoints } from "./services/api.ts";
import { documentCodes } from "./services/documents.ts";
import { objectedProducts } from "./services/market-overview.ts";
import { decideStatuses } from "./services/statuses.ts";

declare module "offizin/server" {
  interface PanelData {
    documents?: Awaited<ReturnType<typeof documentCodes>>;
    objected?: { places: ItemLink[]; isPartial: boolean };
  }
}

declare module "offizin/server" {
  interface Shown {
    product?: ProductDetails;
    /** Of a product that did not show. */
    warnings?: Warning[];
  }
}

/** A stricter rule or a longer list of phrases can fault what is published already. */
const objections = async (context: AppContext) => ({ objected: await objectedProducts(context) });

export default defineServer({
  endpoints,
  itemScreens: {
    product: {
      load: async (context, id) => ({ documents: await documentCodes(context, id) }),
      steps: { status: decideStatuses },
    },
    rules: { load: objections },
    wording: { load: objections },
  },
  previews: {
    product(item, input, site) {
      const [view] = viewProducts(input, [item]);
      if (!view) return {};
      const product = productDetails(site, view);
      return { product, seo: productSeo(product, view) };
    },
  },
  records: {
    product: {
      label: "office.common.products",
      record(_, site, id) {
        const [view, warnings] = [own(site.products, id), warningsOf(site, id)];
        const parts = warnings.map((warning): [string, string] => [warning.type, warning.id]);
        const unshown = warnings.length > 0 ? { warnings } : {};
        return { shown: view ? { product: productDetails(site, view) } : unshown, title: view?.name, parts };
      },
    },
  },
  shownMessages: ["product", "buying", "warnings"],
  sitemap: (_, { products }) =>
    Object.values(products).flatMap(({ slug, seo }) => (seo.isHidden ? [] : routePath("product", { id: slug }))),
});
