import { found, requirePermission } from "offizin";
import { type AppContext, readAsKnown } from "offizin/server";
import { type NamedPack, namedPacks } from "../domain/packs.ts";

export async function packChoices({ env, viewer }: AppContext, id: string): Promise<NamedPack[]> {
  requirePermission(viewer, "notices:read");
  const content = await readAsKnown(env, [{ type: "product", id }]);
  return namedPacks(found(content.find("product", id)).data.markets);
}
