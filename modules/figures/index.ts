import { defineModule } from "offizin/config";

/** Daily counts of views, searches, baskets, downloads and sign-ups, without personal data. */
export default defineModule({
  needs: ["catalogue", "search"],
  // prettier-ignore
  routes: {
    "office/figures": { path: "site-figures", access: "content:read", menu: ["marketing", "menu.figures", 10] },
    "office/figure-export": { path: "figure-export", download: true, access: "content:read" },
  },
  tables: { figures: { isPersonal: false, inTrainingCopy: true } },
});
