import { defineModule } from "offizin/config";

/** Where postal codes lie, and the stockists that visitors find by their distance. */
export default defineModule({
  // prettier-ignore
  routes: {
    stockists: { path: "haendler-finden", needs: "stockists", allowsAnalytics: false, footer: "shell.stockists" },
    "office/stockists": { path: "stockist-management", access: "content:read", menu: ["content", "menu.stockists", 45] },
    "office/stockist-import": { path: "stockist-import", access: "content:write" },
    "office/stockist-export": { path: "stockist-export", download: true, access: "content:read" },
    "office/postal-codes": { path: "postal-codes", access: "settings:manage", menu: ["site", "menu.postalCodes", 35] },
  },
  addsFields: { market: ["stockists"] },
  tables: {
    stockists: { isPersonal: false, inTrainingCopy: true },
    postal_codes: { isPersonal: false, inTrainingCopy: true },
    place_names: { isPersonal: false, inTrainingCopy: true },
  },
});
