import { load, sheetDownload } from "offizin/server";
import { exportAttendees } from "../../services/attendees.ts";

export const loader = load(({ context, id, query }) =>
  sheetDownload("attendees", query, (choice) => exportAttendees(context, id, choice)),
);
