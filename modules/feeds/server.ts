import { defineServer, translatorFor } from "offizin/server";
import { hasShop, merchantFeed } from "./domain/merchant.ts";

export default defineServer({
  feeds: {
    "products.xml": {
      about: "What the shop sells, with prices (Google Merchant)",
      type: "application/rss+xml",
      isOffered: hasShop,
      render: (_, site, origin) => merchantFeed(site, origin, translatorFor(site.locale)),
    },
  },
});
