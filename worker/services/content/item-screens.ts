import type { ItemKey, TypeName } from "#domain/content-types/index.ts";
import { NEW_ITEM } from "#domain/content/screens.ts";
import { fromServers } from "#worker/module/loading.ts";
import type { Affected, ItemScreen, ModuleServer, PanelData } from "#worker/module/server.ts";
import type { AppContext } from "../context.ts";
import { describe } from "../media/library.ts";

const OWN_SCREENS: NonNullable<ModuleServer["itemScreens"]> = { media: { steps: { describe } } };

export const screensOf = async (type: TypeName): Promise<ItemScreen[]> =>
  [OWN_SCREENS, ...(await fromServers("itemScreens"))].flatMap((screens) => screens[type] ?? []);

/** Nothing, if withdrawing these items would affect nobody. */
export async function affectedBy(context: AppContext, type: TypeName, ids: string[]): Promise<Affected | undefined> {
  const all = await Promise.all((await screensOf(type)).map(async (screen) => screen.affected?.(context, ids)));
  return all.find((one) => one && one.count > 0);
}

export async function loadPanels(context: AppContext, { type, id }: ItemKey): Promise<PanelData> {
  if (id === NEW_ITEM) return {};
  const loading = (await screensOf(type)).map(async (screen) => screen.load?.(context, id));
  const [affected, ...loaded] = await Promise.all([affectedBy(context, type, [id]), ...loading]);
  return Object.assign({ affected }, ...loaded) as PanelData;
}
