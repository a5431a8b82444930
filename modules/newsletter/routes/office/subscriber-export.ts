import { load, sheetDownload } from "offizin/server";
import { exportRecipients } from "../../services/list.ts";

export const loader = load(({ context, query }) =>
  sheetDownload("subscribers", query, (choice) => exportRecipients(context, choice)),
);
