import { defineModule, LIST_SCREEN, OPEN_PAGE } from "offizin/config";

/** Articles, which can be gathered in issues. */
export default defineModule({
  // prettier-ignore
  routes: {
    magazine: { path: "magazin-uebersicht", query: ["page", "tag"], ...OPEN_PAGE, hasStoredPage: true },
    article: { path: "magazin-artikel/:id", item: "article", ...OPEN_PAGE, ownAddress: ["article", "fields.articles"] },
    "office/magazine": { path: "magazine-management", ...LIST_SCREEN, menu: ["content", "menu.magazine", 50] },
  },
  optionalParts: {
    issues: {
      neededWhile: {
        "the site has an issue outside the bin": "select 1 from items where type = 'magazine' and not binned",
      },
    },
  },
  sections: { articles: { label: "fields.fromMagazine", blocks: ["heading", "text", "button"], loadsLater: true } },
});
