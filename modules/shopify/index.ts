import { defineModule } from "offizin/config";

/** Takes prices from Shopify's Storefront API, and products from its CSV file. */
export default defineModule({
  needs: ["catalogue"],
});
