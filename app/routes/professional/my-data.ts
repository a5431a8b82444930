import { attachment, load } from "#app/routing/handlers.server.ts";
import * as profile from "#worker/services/professionals/profile.ts";

export const loader = load(async ({ context }) =>
  attachment("my-data.json", "application/json", JSON.stringify(await profile.exportMine(context), null, 2)),
);
