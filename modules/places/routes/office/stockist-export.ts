import { load, sheetDownload } from "offizin/server";
import { exportStockists } from "../../services/stockists.ts";

export const loader = load(({ context, query }) =>
  sheetDownload("stockists", query, (choice) => exportStockists(context, choice)),
);
