import { defineModule } from "offizin/config";

/** The translators' workbench, and files for agencies. */
export default defineModule({
  // prettier-ignore
  routes: {
    "office/translations": { path: "translations", access: "texts:write", menu: ["content", "menu.translations", 70] },
    "office/translation-import": { path: "translation-import", access: "texts:write" },
  },
});
