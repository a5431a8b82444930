import { defineConfig } from "offizin/config";

export default defineConfig({
  // Each stands after those that it needs.
  modules: [
    "catalogue",
    "lexicon",
    "magazine",
    "search",
    "inbox",
    "newsletter",
    "professionals",
    "bookings",
    "safety",
    "basket",
    "shopify",
    "brevo",
    "figures",
    "tracking-links",
    "translation",
    "wordpress",
  ],
});
