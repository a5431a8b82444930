import { load } from "#app/routing/handlers.server.ts";
import { sheetDownload } from "#app/routing/sheets.server.ts";
import { listQuery } from "#domain/paging.ts";
import { exportLog } from "#worker/services/office/audit.ts";

export const loader = load(({ context, query }) =>
  sheetDownload("audit-log", query, (choice) => exportLog(context, listQuery(query), choice)),
);
