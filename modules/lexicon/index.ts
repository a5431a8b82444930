import { defineModule, OPEN_PAGE } from "offizin/config";

/** A page for each plant and mineral that the products are made from. */
export default defineModule({
  needs: ["catalogue"],
  // prettier-ignore
  routes: {
    lexicon: { path: "signaturenlexikon", ...OPEN_PAGE, hasStoredPage: true },
    ingredient: { path: "signatur-detail/:id", item: "ingredient", ...OPEN_PAGE, ownAddress: ["ingredient", "fields.ingredients"] },
  },
  sections: { herbarium: { label: "fields.fromLexicon", blocks: ["heading", "text", "button"] } },
});
