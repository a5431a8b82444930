import { defineModule, LIST_SCREEN, OPEN_PAGE } from "offizin/config";

/** Products with their packs and leaflets, and each market's rules for advertising them. */
export default defineModule({
  // prettier-ignore
  routes: {
    catalogue: { path: "arzneimittel", query: ["kind", "indication", "ingredient", "line", "skinType", "seal", "form", "q", "page"], searchesWords: true, ...OPEN_PAGE, hasStoredPage: true },
    "product-index": { path: "produktsuche", ...OPEN_PAGE, hasStoredPage: true },
    product: { path: "produkt-detail/:id", item: "product", ...OPEN_PAGE, ownAddress: ["product", "fields.products"], itemsByLocale: true },
    leaflet: { path: "packungsbeilage/:id", allowsAnalytics: true, file: "document", mandatory: true },
    sheet: { path: "fachinformation/:id", file: "document", access: "professional:read", mandatory: true },

    "office/products": { path: "product-management", ...LIST_SCREEN, menu: ["content", "menu.products", 20] },
    "office/prices": { path: "price-management", access: "content:write" },
    "office/ingredients": { path: "ingredient-management", ...LIST_SCREEN, menu: ["content", "menu.ingredients", 30] },
    "office/categories": { path: "indexing-management", ...LIST_SCREEN, menu: ["content", "menu.categories", 40] },
    "office/markets": { path: "market-overview", access: "content:read", menu: ["compliance", "menu.marketOverview", 10] },
  },
  sections: {
    products: {
      label: "fields.products",
      blocks: ["heading", "text", "button"],
      fields: ["products"],
      asksFor: { field: "products", label: "editing.chooseProducts" },
    },
    favourites: { label: "fields.favourites", blocks: ["heading", "text", "button"] },
  },
  addsFields: {
    rules: ["registered", "authorised", "prescription", "goods", "unitPrices"],
    market: ["shop", "pharmacy", "morePharmacies"],
    section: ["products"],
  },
});
