import { found } from "#domain/errors.ts";
import { requirePermission } from "#domain/permissions.ts";
import { type NamedPack, namedPacks } from "#domain/safety/packs.ts";
import { readAsKnown } from "../content/borrowed.ts";
import type { AppContext } from "../context.ts";

export async function packChoices({ env, viewer }: AppContext, id: string): Promise<NamedPack[]> {
  requirePermission(viewer, "notices:read");
  const content = await readAsKnown(env, [{ type: "product", id }]);
  return namedPacks(found(content.find("product", id)).data.markets);
}
