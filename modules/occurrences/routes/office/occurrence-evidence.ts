import { dayOf } from "offizin";
import { load, sheetDownload } from "offizin/server";
import { exportEvidence } from "../../services/evidence.ts";
import { searchIn } from "../../services/search.ts";

export const loader = load(({ context, query }) =>
  sheetDownload(`evidence-${dayOf(Date.now())}`, query, (choice) => exportEvidence(context, searchIn(query), choice)),
);
