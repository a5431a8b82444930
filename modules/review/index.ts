import { defineModule, LIST_SCREEN } from "offizin/config";

/** Threads on a release's sentences and pictures, and the sources that claims rest on. Both lie beside the content, never in it. */
export default defineModule({
  // prettier-ignore
  routes: {
    "office/review-data": { path: "review-data", download: true, access: "releases:read" },
    "office/sources": { path: "source-management", ...LIST_SCREEN, menu: ["compliance", "menu.sources", 24] },
    "office/claims": { path: "claim-management", access: "content:read" },
  },
  permissions: { "claims:write": ["Admin", "content_editor", "approver"] },
  tables: {
    review_threads: { isPersonal: false, inTrainingCopy: true },
    review_comments: { isPersonal: false, inTrainingCopy: true },
    claims: { isPersonal: false, inTrainingCopy: true },
  },
});
