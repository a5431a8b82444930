import { load } from "#app/routing/handlers.server.ts";
import { sheetDownload } from "#app/routing/sheets.server.ts";
import { exportItems } from "#worker/services/spreadsheets/item-export.ts";

export const loader = load(({ context, id, query }) =>
  sheetDownload(id, query, (choice) => exportItems(context, id, choice)),
);
