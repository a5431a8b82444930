import { sql } from "drizzle-orm";
import { z } from "zod";
import {
  contentType,
  type Data,
  defaultsOf,
  type ItemKey,
  keyOf,
  readPermission,
  type TypeName,
} from "#domain/content-types/index.ts";
import { type PublicationState, publicationState } from "#domain/content/publication.ts";
import { NEW_ITEM } from "#domain/content/screens.ts";
import { found, invalid } from "#domain/errors.ts";
import { requirePermission } from "#domain/permissions.ts";
import { validate } from "#domain/validation.ts";
import { readVersion } from "#worker/platform/content/current.ts";
import { findItem } from "#worker/platform/content/items.ts";
import { type LoadedItem, loadItem, loadItems } from "#worker/platform/content/loaded.ts";
import { rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { checkedRelease } from "../releases/check.ts";
import { unchecked } from "./plan.ts";
import { authorise, mayTranslate, mayWrite } from "./planning.ts";
import { startOf } from "./reconcile.ts";
import { FROM_PUBLISHED } from "./versions.ts";
import { write } from "./write.ts";

// Items as the content API gives and takes them.

const ENTRIES_A_PAGE = 25;

export interface ContentEntry {
  id: string;
  revision: number;
  state: PublicationState;
  data: Data;
}

function entryOf(item: LoadedItem, release: string | undefined): ContentEntry {
  const { data, revision } = startOf(item, release, FROM_PUBLISHED);
  const scheduled = item.waiting.find(({ state, action }) => state === "scheduled" && action === "publish");
  const state = publicationState({ ...item, publishAt: scheduled?.publishAt ?? null });
  return { id: item.id, revision, state: revision === 0 ? "published" : state, data };
}

/** By id, outside the bin. An item that is not published is given as it last stood. */
export async function list(
  context: AppContext,
  type: TypeName,
  cursor: string,
): Promise<{ items: ContentEntry[]; cursor: string | null }> {
  const { env, viewer } = context;
  requirePermission(viewer, readPermission(type));
  await readVersion(env);
  const keys = await rowsOf<ItemKey>(
    env,
    sql`select type, id from items where type = ${type} and id > ${cursor} and not +binned order by id limit ${ENTRIES_A_PAGE + 1}`,
  );
  const page = keys.slice(0, ENTRIES_A_PAGE);
  const stored = await loadItems(env, page, undefined);
  const items = page.map((key) => entryOf(found(stored.get(keyOf(key))), undefined));
  // A fixed item is there before anyone has saved it. Such a type has only a few, so they all fit the first page.
  const unsaved = Object.keys(cursor ? {} : (contentType(type).fixed ?? {})).filter(
    (id) => !stored.has(keyOf({ type, id })),
  );
  return {
    items: [...items, ...unsaved.map((id) => defaultEntry(type, id))],
    cursor: keys.length > page.length ? found(page.at(-1)).id : null,
  };
}

const defaultEntry = (type: TypeName, id: string): ContentEntry => ({
  id,
  revision: 0,
  state: "published",
  data: defaultsOf(type, id),
});

async function read(context: AppContext, key: ItemKey, release: string | undefined): Promise<ContentEntry> {
  await (release ? checkedRelease(context, release) : readVersion(context.env));
  const item = await loadItem(context.env, key, release);
  return item ? entryOf(item, release) : defaultEntry(key.type, key.id);
}

export async function get(context: AppContext, key: ItemKey): Promise<ContentEntry> {
  if (!mayWrite(context.viewer, key)) requirePermission(context.viewer, readPermission(key.type));
  return read(context, key, context.release);
}

export const entryInput = z.object({
  data: z.looseObject({}),
  revision: z
    .int()
    .min(0)
    .optional()
    .describe("The revision that the edit started from. Without it, `data` replaces what there is."),
  release: z.string().optional(),
  reason: z.string().max(1000).optional().describe("Why this is published although the wording check objects."),
  confirmed: z
    .array(z.string().max(100))
    .max(10)
    .optional()
    .describe("The fields of an earlier refusal that asked a question, to answer it with yes."),
});

export async function put(context: AppContext, key: ItemKey, body: unknown): Promise<ContentEntry> {
  if (!mayTranslate(context.viewer, key.type)) authorise(context.viewer, key);
  const { data, revision, reason, confirmed } = validate(entryInput, body);
  if (key.id === NEW_ITEM) throw invalid({ id: "errors.badId" });
  if (contentType(key.type).uploaded) found(await findItem(context.env, key));
  const plan = await write(context, { ...key, action: "publish", data: unchecked(data), revision, reason, confirmed });
  const item = found(await loadItem(context.env, key, undefined));
  return { ...entryOf(item, undefined), revision: plan.revision, data: plan.data };
}
