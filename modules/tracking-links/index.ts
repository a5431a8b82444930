import { defineModule, LIST_SCREEN } from "offizin/config";

/** Short links for print, each with its QR code and daily counts. */
export default defineModule({
  // prettier-ignore
  routes: {
    "office/tracking-links": { path: "tracking-links", ...LIST_SCREEN, menu: ["marketing", "menu.trackingLinks", 40] },
  },
  tables: { link_counts: { isPersonal: false, inTrainingCopy: true } },
});
