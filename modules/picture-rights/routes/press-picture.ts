import { load } from "offizin/server";
import { pressDownload } from "../services/press.ts";

export const loader = load(({ context, id }) => pressDownload(context, id));
