import { inLocale } from "#domain/addresses/paths.ts";
import { contentType, keyOf, TYPE_NAMES } from "#domain/content-types/index.ts";
import { pageOfBlock } from "#domain/content/sections.ts";
import { referencesOf } from "#domain/content/walk.ts";
import type { Message } from "#domain/messages.ts";
import { requirePermission } from "#domain/permissions.ts";
import { itemsOfTypes, type StoredItem } from "#worker/platform/content/items.ts";
import { readSnapshot } from "#worker/platform/content/snapshots.ts";
import type { Change } from "../content/plan.ts";
import { linkTo, titleFor } from "../content/titles.ts";
import { write, writeAll } from "../content/write.ts";
import type { AppContext } from "../context.ts";

/** The author of the demo's revisions. The page structure is loaded under another name, and stays. */
export const DEMO_AUTHOR = "demo";

/** Everything outside the bin. The blocks of a page in the bin are in there with it. */
async function presentItems({ env, viewer }: AppContext): Promise<StoredItem[]> {
  requirePermission(viewer, "settings:manage");
  const all = await itemsOfTypes(env, TYPE_NAMES);
  const isBinned = new Map(all.filter(isPage).map(({ id, binned }) => [id, binned]));
  const pageIds = new Set(isBinned.keys());
  return all.filter((item) => !item.binned && !(isBlock(item) && isBinned.get(pageOfBlock(item.id, pageIds) ?? "")));
}

const uses = ({ type, data, olderPublished }: StoredItem) =>
  [data, olderPublished].flatMap((one) => referencesOf(contentType(type).widget, one)).map(keyOf);
const isBlock = ({ type }: StoredItem) => contentType(type).block;
const isPage = (item: StoredItem): item is StoredItem<"page"> => item.type === "page";

/** Demo items that nobody edited, less what edited items still use or stand on. */
function untouchedDemo(items: StoredItem[]): StoredItem[] {
  const pageIds = new Set(items.filter(isPage).map(({ id }) => id));
  const byKey = new Map(items.map((item) => [keyOf(item), item]));
  const staying = new Set(items.filter(({ author }) => author !== DEMO_AUTHOR));
  // A Set's loop also visits what is added to it meanwhile.
  for (const item of staying) {
    const page = isBlock(item) ? [`page/${pageOfBlock(item.id, pageIds)}`] : [];
    for (const used of [...uses(item), ...page].flatMap((key) => byKey.get(key) ?? []))
      if (!contentType(used.type).fixed) staying.add(used);
  }
  return items.filter((item) => !staying.has(item));
}

/** Puts untouched demo items in the bin, and sets untouched demo settings back to their defaults. */
export async function removeDemo(context: AppContext): Promise<number> {
  const changes = untouchedDemo(await presentItems(context)).map(({ type, id }): Change => {
    const defaults = contentType(type).fixed?.[id];
    return defaults ? { type, id, action: "publish", data: defaults } : { type, id, action: "bin" };
  });
  await writeAll(context, changes);
  return changes.length;
}

const LEFTOVERS: [Message, (item: StoredItem, json: string) => boolean][] = [
  ["office.launch.sampleTexts", ({ data }) => "sample" in data && data.sample],
  ["office.launch.demoCompanyName", (_, json) => /Musterhof|Musterau/.test(json)],
  ["office.launch.demoPicturesAndDocuments", (_, json) => json.includes('"/demo/')],
  ["office.launch.exampleLinks", (_, json) => json.includes("example.com")],
  ["office.launch.demoNotice", ({ data }) => "demo" in data && data.demo],
];

const LISTED = 12;

export async function checklist(context: AppContext) {
  const stored = await presentItems(context);
  const { content } = await readSnapshot(context.env, ["site", "brand", "market"]);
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
    const page = isBlock(item) && pages.get(pageOfBlock(item.id, pageIds) ?? "");
    return page
      ? { title: titleFor(context, page), href: inLocale(context.locale, page.data.path) }
      : linkTo(context, item);
  };
  return {
    live: content.setting("site").live,
    demoItems: untouchedDemo(stored).length,
    leftovers: LEFTOVERS.map(([label, holds]) => {
      const places = new Map(
        items.filter(({ item, json }) => holds(item, json)).map(({ item }) => [placeOf(item).href, placeOf(item)]),
      );
      return { label, count: places.size, places: [...places.values()].slice(0, LISTED) };
    }),
  };
}

export async function goLive(context: AppContext): Promise<void> {
  requirePermission(context.viewer, "settings:manage");
  const { content } = await readSnapshot(context.env, ["site"]);
  await write(context, {
    type: "site",
    id: "site",
    action: "publish",
    data: { ...content.setting("site"), live: true },
  });
}
