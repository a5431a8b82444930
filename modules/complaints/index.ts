import { defineModule } from "offizin/config";

/** Quality complaints by batch, and what staff enter from a phone call, a letter or a field report. */
export default defineModule({
  needs: ["catalogue", "inbox", "safety"],
  permissions: { "complaints:manage": ["Admin", "drug_safety", "service"] },
  // prettier-ignore
  routes: {
    complaint: { path: "qualitaetsmangel-melden", cached: true, indexed: true, allowsAnalytics: false },
    "office/complaints": { path: "complaint-management", access: "complaints:manage", menu: ["mail", "menu.complaints", 15] },
    "office/enter": { path: "inbox-entry", access: "complaints:manage", menu: ["mail", "menu.enter", 20] },
  },
});
