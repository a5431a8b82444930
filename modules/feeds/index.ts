import { defineModule } from "offizin/config";

/** Products for Google Merchant Center and for retailers. */
export default defineModule({
  needs: ["catalogue"],
  // prettier-ignore
  routes: {
    "office/feeds": { path: "feed-management", access: "content:read", menu: ["marketing", "menu.feeds", 45] },
    "office/retailer-export": { path: "retailer-export", download: true, access: "content:read" },
  },
});
