import { load } from "offizin/server";
import { fileOfEntry } from "../../services/entries.ts";

export const loader = load(({ context, id, query }) => fileOfEntry(context, id, query.get("question") ?? ""));
