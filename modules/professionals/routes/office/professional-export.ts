import { load, sheetDownload } from "offizin/server";
import { exportAll } from "../../services/spreadsheet.ts";

export const loader = load(({ context, query }) =>
  sheetDownload("professionals", query, (choice) => exportAll(context, choice)),
);
