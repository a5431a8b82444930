import { TYPE_NAMES, contentType } from "../../domain/content-types/index.ts";
import { editPath, titleOf } from "../../domain/content-types/screens.ts";
import { referencesOf } from "../../domain/content-types/walk.ts";
import { demand } from "../../domain/permissions.ts";
import { said, type Said } from "../../domain/refusal.ts";
import { pageOfBlock } from "../../domain/sections.ts";
import { itemsOfTypes, type StoredItem } from "../../platform/content/items.ts";
import { readSnapshot } from "../../platform/content/snapshots.ts";
import type { Call } from "../call.ts";
import { carryOut, keyOf, plan, write, type Change } from "../content/write.ts";

/** The author of the demo's revisions. The page structure is loaded under another name, and stays. */
export const DEMO_AUTHOR = "demo";

/** Everything outside the bin. The blocks of a page in the bin are in there with it. */
async function presentItems({ env, viewer }: Call): Promise<StoredItem[]> {
  demand(viewer, "settings:manage");
  const all = await itemsOfTypes(env, TYPE_NAMES);
  const isBinned = new Map(all.filter(isPage).map(({ id, binned }) => [id, binned]));
  const pageIds = new Set(isBinned.keys());
  return all.filter((item) => !item.binned && !(isBlock(item) && isBinned.get(pageOfBlock(item.id, pageIds) ?? "")));
}

const uses = ({ type, data, olderPublished }: StoredItem) =>
  [data, olderPublished].flatMap((one) => referencesOf(contentType(type).widget, one)).map(keyOf);
const isBlock = ({ type }: StoredItem) => type === "text" || type === "image";
const isPage = (item: StoredItem): item is StoredItem<"page"> => item.type === "page";

/** Demo items that nobody edited, less what edited items still use or stand on. */
function untouchedDemo(items: StoredItem[]): StoredItem[] {
  const pageIds = new Set(items.filter(isPage).map(({ id }) => id));
  const byKey = new Map(items.map((item) => [keyOf(item), item]));
  const kept = new Set(items.filter(({ author }) => author !== DEMO_AUTHOR));
  // A Set's loop also visits what is added to it meanwhile.
  for (const item of kept) {
    const page = isBlock(item) ? [`page/${pageOfBlock(item.id, pageIds)}`] : [];
    for (const used of [...uses(item), ...page].flatMap((key) => byKey.get(key) ?? []))
      if (!contentType(used.type).fixed) kept.add(used);
  }
  return items.filter((item) => !kept.has(item));
}

/** Puts untouched demo items in the bin, and sets untouched demo settings back to their defaults. */
export async function removeDemo(call: Call): Promise<number> {
  const changes = untouchedDemo(await presentItems(call)).map(({ type, id }): Change => {
    const defaults = contentType(type).fixed?.[id];
    return defaults ? { type, id, action: "publish", data: defaults } : { type, id, action: "bin" };
  });
  await carryOut(call, await plan(call, changes));
  return changes.length;
}

const LEFTOVERS: [Said, (item: StoredItem, json: string) => boolean][] = [
  [said("Mustertexte und Rechtsseiten", "Sample texts and legal pages"), ({ data }) => "sample" in data && data.sample],
  [said("Der Name der Demo-Firma", "The demo company's name"), (_, json) => /Musterhof|Musterau/.test(json)],
  [said("Demo-Bilder und Demo-Dokumente", "Demo pictures and documents"), (_, json) => json.includes('"/demo/')],
  [
    said("Links und Adressen bei example.com", "Links and addresses at example.com"),
    (_, json) => json.includes("example.com"),
  ],
  [said("Der Demo-Hinweis", "The demo notice"), ({ data }) => "demo" in data && data.demo],
];

const LISTED = 12;

export async function checklist(call: Call) {
  const stored = await presentItems(call);
  const { content } = await readSnapshot(call.env, ["site", "brand", "market"]);
  // Defaults that nobody has saved yet count too.
  const unsaved = (["brand", "market"] as const).flatMap((type) =>
    Object.keys(contentType(type).fixed ?? {})
      .filter((id) => !content.find(type, id))
      .map((id) => ({ type, id, data: content.setting(type, id) }) as StoredItem),
  );
  const pages = new Map(stored.filter(isPage).map((page) => [page.id, page]));
  const pageIds = new Set(pages.keys());
  const items = [...stored, ...unsaved].map((item) => ({ item, json: JSON.stringify(item.data) }));

  const placeOf = (item: StoredItem) => {
    const { type, id, data } = item;
    const page = isBlock(item) && pages.get(pageOfBlock(id, pageIds) ?? "");
    return !page
      ? { title: titleOf(type, id, data, call.locale), path: editPath(type, id, data) ?? "" }
      : { title: titleOf("page", page.id, page.data, call.locale), path: page.data.path };
  };
  return {
    live: content.setting("site").live,
    demoItems: untouchedDemo(stored).length,
    leftovers: LEFTOVERS.map(([label, holds]) => {
      const places = new Map(
        items.filter(({ item, json }) => holds(item, json)).map(({ item }) => [placeOf(item).path, placeOf(item)]),
      );
      return { label, count: places.size, places: [...places.values()].slice(0, LISTED) };
    }),
  };
}

export async function goLive(call: Call): Promise<void> {
  demand(call.viewer, "settings:manage");
  const { content } = await readSnapshot(call.env, ["site"]);
  await write(call, { type: "site", id: "site", action: "publish", data: { ...content.setting("site"), live: true } });
}
