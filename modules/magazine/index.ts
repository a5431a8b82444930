import { defineModule, LIST_SCREEN, OPEN_PAGE } from "offizin/config";

/** Articles, which can be gathered in issues. */
export default defineModule({
  // prettier-ignore
  routes: {
    magazine: { path: "magazin-uebersicht", query: ["page", "tag"], ...OPEN_PAGE, hasStoredPage: true },
    article: { path: "magazin-artikel/:id", item: "article", ...OPEN_PAGE, ownAddress: ["article", "fields.articles"] },
    "office/magazine": { path: "magazine-management", ...LIST_SCREEN, menu: ["content", "menu.magazine", 50] },
  },
  sections: { articles: { label: "fields.fromMagazine", blocks: ["heading", "text", "button"], loadsLater: true } },
});
