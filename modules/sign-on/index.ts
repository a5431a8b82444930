import { defineModule } from "offizin/config";

/** Staff sign in with the company's OpenID Connect provider. */
export default defineModule({
  routes: {
    "connect-account": { path: "connect-account/:id", openWhileHolding: true },
    "office/sign-on": { path: "company-sign-on", access: "users:manage", menu: ["site", "menu.signOn", 45] },
  },
  addsFields: { site: ["signOn"] },
  tables: { staff_identities: { isPersonal: false } },
});
