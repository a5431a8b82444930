import { load, sheetDownload } from "offizin/server";
import { exportEntries } from "../../services/entries.ts";

export const loader = load(({ context, id, query }) =>
  sheetDownload("entries", query, (choice) => exportEntries(context, id, choice)),
);
