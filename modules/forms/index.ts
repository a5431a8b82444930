import { defineModule, LIST_SCREEN } from "offizin/config";

/** Forms that editors build, such as a prize draw or a job application, and their entries. */
export default defineModule({
  needs: ["catalogue", "inbox", "newsletter"],
  permissions: { "entries:manage": ["Admin", "service"] },
  // prettier-ignore
  routes: {
    form: { path: "online-formular/:id", cached: true, allowsAnalytics: false },
    "confirm-entry": { path: "form-confirm/:id" },
    "office/forms": { path: "form-management", ...LIST_SCREEN, menu: ["marketing", "menu.forms", 5] },
    "office/entry-lists": { path: "form-entries", access: "entries:manage", menu: ["mail", "menu.entries", 12] },
    "office/entries": { path: "form-entries/:id", access: "entries:manage" },
    "office/entry": { path: "form-entry/:id", access: "entries:manage" },
    "office/entry-file": { path: "form-entry-file/:id", download: true, access: "entries:manage" },
    "office/entry-export": { path: "form-entry-export/:id", download: true, access: "entries:manage" },
  },
  sections: {
    form: {
      label: "fields.form",
      blocks: ["heading", "text"],
      fields: ["form"],
      asksFor: { field: "form", label: "editing.chooseForm" },
      messages: ["entries", "form", "problems"],
    },
  },
  addsFields: { section: ["form"] },
  tables: { form_entries: { isPersonal: true }, form_places: { isPersonal: false }, form_draws: { isPersonal: false } },
});
