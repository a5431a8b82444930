import { defineModule, LIST_SCREEN, OPEN_PAGE } from "offizin/config";

/** Drug safety: reports of side effects with their deadlines, case reports, and notices such as recalls. */
export default defineModule({
  needs: ["catalogue", "inbox", "professionals"],
  roles: { drug_safety: "office.roles.drugSafety" },
  permissions: {
    "safety:manage": ["Admin", "drug_safety"],
    "notices:read": ["Admin", "content_editor", "view_only", "approver", "drug_safety"],
  },
  menus: { safety: { label: "menu.safety", position: 40 } },
  // prettier-ignore
  routes: {
    "safety/report": { path: "nebenwirkung-melden", query: ["product"], cached: true, indexed: true, ownAddress: ["report", "fields.routeReport"], mandatory: true, allowsAnalytics: false, footer: "shell.reportSideEffect" },
    "safety/notices": { path: "sicherheitshinweise", ...OPEN_PAGE, ownAddress: ["notices", "fields.safetyNotices"], mandatory: true, footer: "shell.safetyNotices" },
    "professional/case-report": { path: "kasuistik/:id?", access: "professional:self", needs: "professionals", menu: ["own", "area.caseReport", 10] },

    "office/reports": { path: "side-effect-management", access: "safety:manage", menu: ["safety", "menu.sideEffects", 10] },
    "office/report": { path: "side-effect-management/:id", access: "safety:manage" },
    "office/report-export": { path: "side-effect-export", download: true, access: "safety:manage" },
    "office/notices": { path: "safety-notice-management", ...LIST_SCREEN, access: "notices:read", menu: ["safety", "menu.safetyNotices", 20] },
    "office/notice-mailing": { path: "safety-notice-mailing/:id", access: "safety:manage" },
  },
  tables: { reports: { isPersonal: true } },
  neededWhile: {
    "a notice is in force": "select 1 from items where type = 'safetyNotice' and published is not null",
    "a medicine is published": `select 1 from items join revisions using (type, id), json_each(data, '$.markets')
      where items.type = 'product' and number = published and value ->> 'status' != 'goods'`,
  },
  addsFields: { market: ["safetyEmail"] },
});
