import { asFile, attachment, load } from "offizin/server";
import * as profile from "../services/profile.ts";

export const loader = load(async ({ context }) =>
  attachment("my-data.json", "application/json", asFile(await profile.exportMine(context))),
);
