import { isOneOf, own } from "../../domain/collections.ts";
import type { Widget } from "../../domain/content-types/fields.ts";
import { TYPE_NAMES, contentType, defaultsOf, type Data, type TypeName } from "../../domain/content-types/index.ts";
import { NEW_ITEM, titleOf } from "../../domain/content-types/screens.ts";
import { walk, withValueAt } from "../../domain/content-types/walk.ts";
import { slugOf } from "../../domain/folding.ts";
import { DEFAULT_LOCALE, LOCALES } from "../../domain/locales.ts";
import { BUILT_IN_PAGES } from "../../domain/pages.ts";
import { demand } from "../../domain/permissions.ts";
import { found, notFound } from "../../domain/refusal.ts";
import { blockIdsOf } from "../../domain/sections.ts";
import { WORDING_CHECK_TYPES, checkWording, type Finding } from "../../domain/wording-check.ts";
import { itemsByKey, itemsOfTypes, revisionsByKey, revisionsOf, statesByKey } from "../../platform/content/items.ts";
import { readSnapshot } from "../../platform/content/snapshots.ts";
import { randomId } from "../../platform/secrets.ts";
import type { Call } from "../call.ts";
import { demandReading } from "./lists.ts";
import { sanitiseItem } from "./sanitise.ts";
import { usersOf } from "./usage.ts";
import { carryOut, keyOf, plan, write, type Change } from "./write.ts";

function relatedTypes(widget: Widget): string[] {
  if ("to" in widget) return [widget.to];
  return "fields" in widget ? Object.values(widget.fields).flatMap(relatedTypes) : [];
}

export interface Choice {
  id: string;
  title: string;
  kind: string;
}

/** What the relation pickers of a type's form offer, by type. */
async function choicesFor({ env, locale }: Call, type: TypeName): Promise<Record<string, Choice[]>> {
  const related = relatedTypes(contentType(type).widget);
  const items = await itemsOfTypes(
    env,
    TYPE_NAMES.filter((name) => related.includes(name)),
  );
  const choices = items
    .filter(({ binned }) => !binned)
    .map((item) => ({
      type: item.type,
      id: item.id,
      title: titleOf(item.type, item.id, item.data, locale),
      kind: "kind" in item.data ? item.data.kind : "",
    }))
    .toSorted((one, other) => one.title.localeCompare(other.title, "de"));
  return Object.fromEntries(Map.groupBy(choices, (choice) => choice.type));
}

/** Everything that an item's edit screen shows. */
export async function open(call: Call, type: TypeName, id: string) {
  demandReading(call, type);
  const { fixed, widget } = contentType(type);
  const [[item], history, users, choices] = await Promise.all([
    itemsByKey(call.env, [{ type, id }]),
    revisionsOf(call.env, type, id),
    fixed || id === NEW_ITEM ? undefined : usersOf(call),
    choicesFor(call, type),
  ]);
  if (!item && (fixed ? !own(fixed, id) : id !== NEW_ITEM || type === "media")) throw notFound();

  const { head = 0, published = null, publishAt = null, withdrawAt = null, binned = false } = item ?? {};
  return {
    data: item?.data ?? (fixed ? defaultsOf(type, id) : widget.blank),
    standing: { head, published, publishAt, withdrawAt, binned },
    history: history.map(({ number, data, author, createdAt }) => ({ number, data, author, createdAt })),
    users: users?.get(keyOf({ type, id })) ?? [],
    choices,
  };
}

/** A readable id that no item has ever had. A page's id starts its blocks' ids, so it must not continue another page's. */
async function freshId({ env }: Call, type: TypeName, data: unknown): Promise<string> {
  const suffix = randomId().slice(0, 6);
  if (type === "trackingLink") return suffix;
  const slug = slugOf(titleOf(type, "", data, DEFAULT_LOCALE)) || type.toLowerCase();
  if (type === "page") return `${slug.replaceAll("-", "_")}_${suffix}`;
  const taken =
    slug === NEW_ITEM ||
    Object.hasOwn(BUILT_IN_PAGES, slug) ||
    (await statesByKey(env, [{ type, id: slug }])).length > 0;
  return taken ? `${slug}-${suffix}` : slug;
}

/** Saves one item from its form. A `preview` is a draft, except that looking at an unchanged item leaves its schedule alone. */
export async function save(
  call: Call,
  { action, ...change }: Omit<Change, "action"> & { action: "publish" | "draft" | "preview" },
): Promise<{ id: string; data: unknown }> {
  demand(call.viewer, contentType(change.type).writers);
  const id = change.id === NEW_ITEM ? await freshId(call, change.type, change.data) : change.id;
  const plans = await plan(call, [{ ...change, id, action: action === "publish" ? action : "draft" }]);
  const { data, isRevised, problems } = found(plans[0]);
  if (action !== "preview" || isRevised || Object.keys(problems).length > 0) await carryOut(call, plans);
  return { id, data };
}

/** Makes an earlier revision the newest. It is published only if the newest is, so a draft stays a draft. */
export async function revert(call: Call, type: TypeName, id: string, number: number): Promise<void> {
  demand(call.viewer, contentType(type).writers);
  const [[item], [revision]] = await Promise.all([
    statesByKey(call.env, [{ type, id }]),
    revisionsByKey(call.env, type, [[id, number]]),
  ]);
  await write(call, {
    type,
    id,
    action: item?.published === item?.head ? "publish" : "draft",
    data: found(revision).data,
  });
}

export async function changeMany(call: Call, type: TypeName, ids: string[], action: Change["action"]): Promise<void> {
  demand(call.viewer, contentType(type).writers);
  await write(call, ...[...new Set(ids)].map((id) => ({ type, id, action })));
}

/** Copies a page's texts and pictures to the blocks of another. */
async function copiedBlocks({ env }: Call, from: string, to: string, { sections }: Data<"page">): Promise<Change[]> {
  const blocks = blockIdsOf(from, sections);
  const keys = blocks.flatMap((block) => [
    { type: "image" as const, id: block },
    ...LOCALES.map((locale) => ({ type: "text" as const, id: `${block}@${locale}` })),
  ]);
  const renamed = (id: string) => to + id.slice(from.length);
  return (await itemsByKey(env, keys))
    .filter(({ published }) => published)
    .map(({ type, id, data }) => ({
      type,
      id: renamed(id),
      action: "publish",
      data:
        "frontendId" in data
          ? { ...data, frontendId: renamed(data.frontendId), source: data.source && { ...data.source, revision: 1 } }
          : data,
      reason: `Copied from ${from}`,
    }));
}

/** A copy says that it is one, and has no article numbers: those name another product. */
function asCopy(type: TypeName, data: unknown): unknown {
  const { widget, title } = contentType(type);
  let copy = data;
  for (const { path, value } of walk(widget, data)) {
    if (path[0] === title && typeof value === "string") copy = withValueAt(copy, path, `${value} (2)`);
    if (isOneOf(["articleNumber", "variantId"], path.at(-1))) copy = withValueAt(copy, path, "");
  }
  return copy;
}

/** Makes a draft copy, and tells its id. */
export async function duplicate(call: Call, type: TypeName, id: string): Promise<string> {
  demand(call.viewer, contentType(type).writers);
  const data = asCopy(type, found((await itemsByKey(call.env, [{ type, id }]))[0]).data);
  const copyId = await freshId(call, type, data);
  if (type !== "page") {
    await write(call, { type, id: copyId, action: "draft", data });
    return copyId;
  }
  const page = data as Data<"page">;
  const copy = { ...page, path: `${page.path.slice(0, 60) || "start"}-${copyId.slice(-6)}`, formerPaths: [] };
  await write(call, { type, id: copyId, action: "draft", data: copy }, ...(await copiedBlocks(call, id, copyId, page)));
  return copyId;
}

/** The wording check on values that are still being typed. Invalid ones have no findings yet. */
export async function findingsFor(call: Call, type: TypeName, data: unknown): Promise<Finding[]> {
  const { writers, schema, widget } = contentType(type);
  demand(call.viewer, writers);
  const parsed = schema.safeParse(data);
  if (!parsed.success) return [];
  const { content } = await readSnapshot(call.env, WORDING_CHECK_TYPES);
  return checkWording(content, type, sanitiseItem(widget, parsed.data));
}
