import { defineModule } from "offizin/config";

/** Tells other programs what has been published or withdrawn, as Standard Webhooks specifies. */
export default defineModule({
  routes: {
    "office/webhooks": { path: "webhooks", access: "settings:manage", menu: ["site", "menu.webhooks", 65] },
  },
  tables: { webhooks: { isPersonal: false }, webhook_deliveries: { isPersonal: false } },
});
