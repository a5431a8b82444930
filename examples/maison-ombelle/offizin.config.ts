import { defineConfig } from "offizin/config";

export default defineConfig({
  modules: ["catalogue", "magazine", "search", "inbox", "occurrences", "translation", "./modules/rituals"],
  without: ["magazine.issues"],
  locales: { "fr-FR": {}, "fr-BE": {}, "nl-BE": {} },
  markets: {
    FR: { currency: "EUR", articleNumbers: { name: "ACL", length: 13 } },
    BE: { currency: "EUR", articleNumbers: { name: "CNK", length: 7 }, rules: { unitPrices: true } },
  },
  styles: ["theme/site.css"],
  content: ["content/start.json"],
});
