import { defineModule, LIST_SCREEN } from "offizin/config";

/** The site's search, with its synonyms. */
export default defineModule({
  needs: ["catalogue"],
  // prettier-ignore
  routes: {
    search: { path: "suche", searchesWords: true, allowsAnalytics: true, ownAddress: ["search", "fields.routeSearch"] },
    "search-data": { path: "search-data", download: true },
    "office/synonyms": { path: "synonym-management", ...LIST_SCREEN, menu: ["marketing", "menu.synonyms", 60] },
  },
});
