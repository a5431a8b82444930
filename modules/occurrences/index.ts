import { defineModule, LIST_SCREEN } from "offizin/config";

/** Finding a phrase everywhere, replacing it, banning it for a market, and evidence of where it stood. */
export default defineModule({
  // prettier-ignore
  routes: {
    "office/occurrences": { path: "occurrences", access: "content:read", menu: ["compliance", "menu.occurrences", 14] },
    "office/occurrence-evidence": { path: "occurrence-evidence", download: true, access: "content:read" },
    "office/bans": { path: "ban-management", ...LIST_SCREEN, access: "settings:manage", menu: ["compliance", "menu.bans", 16] },
  },

  neededWhile: { "a phrase is banned": "select 1 from items where type = 'ban' and published is not null" },
});
