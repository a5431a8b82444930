import { attachment, load } from "#app/routing/handlers.server.ts";
import { asFile } from "#worker/services/personal-data/held.ts";
import * as personalData from "#worker/services/personal-data/requests.ts";

export const loader = load(async ({ context, query }) =>
  attachment("personal-data.json", "application/json", asFile(await personalData.find(context, query.get("email")))),
);
