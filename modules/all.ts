/** All of our modules. Each stands after those that it needs. */
export const OUR_MODULES = [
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
];
