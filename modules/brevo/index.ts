import { defineModule } from "offizin/config";

/** Keeps the subscribers in step with a list at Brevo. */
export default defineModule({
  needs: ["newsletter"],
  // prettier-ignore
  routes: {
    "office/brevo": { path: "brevo-status", access: "people:manage", menu: ["marketing", "menu.brevo", 30] },
  },
  // Triggers fill the queue for as long as `brevo_state` has a row.
  tables: { brevo_queue: { isPersonal: true }, brevo_state: { isPersonal: false, isWorkingState: true } },
});
