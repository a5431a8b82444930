import { load, sheetDownload } from "offizin/server";
import { exportFigures } from "../../services/reading.ts";

export const loader = load(({ context, query }) =>
  sheetDownload("figures", query, (choice) => exportFigures(context, query, choice)),
);
