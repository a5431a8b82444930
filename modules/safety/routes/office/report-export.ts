import { load, sheetDownload } from "offizin/server";
import { exportAll } from "../../services/register.ts";

export const loader = load(({ context, query }) =>
  sheetDownload("side-effects", query, (choice) => exportAll(context, choice)),
);
