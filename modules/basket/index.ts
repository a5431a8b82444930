import { defineModule } from "offizin/config";

/** A basket in the visitor's browser, which is handed over to a pharmacy service or an online shop. */
export default defineModule({
  needs: ["catalogue"],
  // prettier-ignore
  routes: {
    cart: { path: "cart", needs: "cart", cached: true, ownAddress: ["cart", "fields.routeCart"], footer: "shell.cart" },
    "cart-data": { path: "cart-data", query: ["products"], needs: "cart", cached: true, download: true },
    "warnings-data": { path: "notices-data", query: ["product"], cached: true, download: true, mandatory: true },
  },
  sections: {
    buyBox: {
      label: "fields.buyBox",
      blocks: ["heading", "text"],
      fields: ["products"],
      asksFor: { field: "products", label: "editing.chooseProducts" },
      messages: ["buying", "warnings"],
    },
  },
  pageTemplates: { line: { label: "office.newPage.line", kinds: ["hero", "textImage", "buyBox", "faq"] } },
  addsFields: { market: ["cart"] },
});
