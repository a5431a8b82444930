import { contentType, type Data, type ItemKey } from "#domain/content-types/index.ts";
import { textId } from "#domain/content-types/text.ts";
import { walk, withValueAt } from "#domain/content/walk.ts";
import { found, notFound } from "#domain/errors.ts";
import { LOCALES } from "#domain/locales.ts";
import { requirePermission } from "#domain/permissions.ts";
import { findItem, type StoredItem } from "#worker/platform/content/items.ts";
import { asIn, ContentQueries } from "#worker/platform/content/queries.ts";
import type { AppContext } from "../context.ts";
import { freshId } from "./editing.ts";
import { madeBefore } from "./made-once.ts";
import type { Change } from "./plan.ts";
import { writeAll } from "./write.ts";

/** Copies the texts and pictures of some blocks, as they are shown, to the same blocks of another page, section or entry. */
export async function copiedBlocks(
  { env, release }: AppContext,
  blocks: string[],
  from: string,
  to: string,
  where: "live" | "intoDraft" | "newPage" = "newPage",
): Promise<Change[]> {
  const renamed = (id: string) => to + id.slice(from.length);
  const queries = new ContentQueries(env, release || where === "live" ? asIn(release) : "drafts");
  const keys = blocks.flatMap((block): ItemKey[] => [
    { type: "image", id: block },
    ...LOCALES.map((locale) => ({ type: "text" as const, id: textId(block, locale) })),
  ]);
  const shown = await queries.items<"image" | "text">(queries.withKeys(keys));
  const renamedText = (data: Data<"text">) => ({
    ...data,
    frontendId: renamed(data.frontendId),
    source: data.source && { ...data.source, revision: 1 },
  });
  return shown.map(({ type, id, data }) => ({
    type,
    id: renamed(id),
    action: where === "intoDraft" ? "draft" : "publish",
    data: "frontendId" in data ? renamedText(data) : data,
    reason: `Copied from ${from}`,
  }));
}

/** A copy's title says that it is one. */
function retitled({ type, data }: StoredItem): Data {
  const { widget, title } = contentType(type);
  let copy = data;
  for (const { path, value } of walk(widget, data))
    if (path[0] === title && typeof value === "string") copy = withValueAt(copy, path, `${value} (2)`);
  return copy;
}

/** Makes a draft copy, and tells its id. */
export async function duplicate(context: AppContext, key: ItemKey): Promise<string> {
  const declaration = contentType(key.type);
  requirePermission(context.viewer, declaration.writers);
  if (declaration.copy === false) throw notFound();

  const made = await madeBefore(context, key.type);
  if (made) return made;

  const data = retitled(found(await findItem(context.env, key)));
  const id = await freshId(context, key.type, data);
  await writeAll(context, [
    { type: key.type, id, action: "draft", data: declaration.copy?.adapt(data, id) ?? data },
    ...(await copiedBlocks(context, declaration.blocks?.(key.id, data) ?? [], key.id, id)),
  ]);
  return id;
}
