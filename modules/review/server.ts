import { routePath } from "offizin";
import { countedTodo, defineServer } from "offizin/server";
import { type ClaimView, OUTDATED_CLAIMS } from "./services/claims.ts";
import { mailDigest } from "./services/digest.ts";
import { onRecord, onReleaseScreen } from "./services/screens.ts";
import type { ThreadView } from "./services/threads.ts";

declare module "offizin/server" {
  interface PanelData {
    threads?: ThreadView[];
    claims?: ClaimView[];
  }
}

export default defineServer({
  releaseScreen: onReleaseScreen,
  recordNotes: onRecord,
  jobs: [{ name: "mailing new comments", hourly: true, run: mailDigest }],
  todos: [
    countedTodo({
      position: 45,
      needs: "claims:write",
      label: "office.claims.outdated",
      path: routePath("office/claims", { query: { state: "outdated" } }),
      rows: OUTDATED_CLAIMS,
    }),
  ],
});
