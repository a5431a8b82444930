import { load } from "#app/routing/handlers.server.ts";
import * as palette from "#worker/services/office/palette.ts";

export const loader = load(async ({ context, query, t }) =>
  (await palette.find(context, query.get("q") ?? "")).map((found) => ({ ...found, kind: t(found.kind) })),
);
