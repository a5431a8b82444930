import { attachment, load } from "../../routing/handlers.server.ts";

export const loader = load(async ({ services }) =>
  attachment("my-data.json", "application/json", JSON.stringify(await services.profile.exportMine(), null, 2)),
);
