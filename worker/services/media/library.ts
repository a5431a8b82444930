import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Data, writesUrgentItems } from "#domain/content-types/index.ts";
import { isPartOfPages } from "#domain/content-types/media.ts";
import type { MediaKind } from "#domain/content/fields.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { AppError, found, invalid } from "#domain/errors.ts";
import { LIMITS, tooLarge } from "#domain/limits.ts";
import { DEFAULT_LOCALE, translate } from "#domain/locales.ts";
import { PICKER_LENGTH } from "#domain/paging.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { hasLicenceEnded, mediaLink } from "#domain/pictures.ts";
import { validate } from "#domain/validation.ts";
import type { Audience } from "#domain/view/audience.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import { hasIndexEntry, hasWords, listedItems, underKey, valuesUnder } from "#worker/platform/content/listed.ts";
import { loadItem } from "#worker/platform/content/loaded.ts";
import { mediaKey } from "#worker/platform/files.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { editMany } from "../content/edit-many.ts";
import { startOf } from "../content/reconcile.ts";
import { FROM_PUBLISHED } from "../content/versions.ts";
import { write } from "../content/write.ts";
import type { AppContext } from "../context.ts";
import type { Upload } from "./storing.ts";
import { store } from "./storing.ts";

export interface MediaEntry {
  id: string;
  link: string;
  fileName: string;
  alt: string;
  kind: MediaKind;
  audience: Audience;
  width: number;
  height: number;
  hasLicenceEnded?: boolean;
  /** After an upload: a file with the same bytes that the library had already. */
  duplicateOf?: { id: string; fileName: string } | undefined;
}

function entryOf(
  { locale }: AppContext,
  id: string,
  { fileName, alt, kind, audience, width, height }: Data<"media">,
): MediaEntry {
  return { id, link: mediaLink(id), fileName, alt: translate(alt, locale), kind, audience, width, height };
}

/** For one upload by someone who may not otherwise write to the library. It is logged under their name. */
const asEditor = (context: AppContext): AppContext => ({
  ...context,
  viewer: { staff: { ...found(context.viewer.staff), roles: ["content_editor"] } },
});

export async function upload(context: AppContext, given: Upload): Promise<MediaEntry> {
  // Whoever writes urgent items may add a PDF for one.
  if (!given.replaces && !can(context.viewer, "content:write") && writesUrgentItems(context.viewer))
    return upload(asEditor(context), { ...given, only: "document", logo: false });
  requirePermission(context.viewer, "content:write");
  if (given.size > LIMITS.largeFile) throw tooLarge(LIMITS.largeFile);
  const before = given.replaces
    ? startOf(
        found(await loadItem(context.env, { type: "media", id: given.replaces }, context.release)),
        context.release,
        FROM_PUBLISHED,
      )
    : undefined;
  // Browsers keep a picture or a font for a year, so one address must never give another.
  if (before && isPartOfPages(before.data.kind))
    throw invalid({
      replaces: "errors.pictureNotReplaced",
    });

  const blob = randomId();
  const id = given.replaces || given.id || randomId();
  const { alt = "", from = "", language: locale = DEFAULT_LOCALE } = given;
  const described = {
    folder: given.folder,
    alt: { [locale]: alt },
    oldAddresses: from.split("\n").flatMap((address) => (address ? [{ address, locale }] : [])),
  };
  try {
    const stored = await store(context, blob, { ...given, only: before?.data.kind ?? given.only });
    const fileName =
      given.name
        .replace(/[\p{Cc}/\\]/gu, "")
        .trim()
        .slice(0, 200) || "file";
    const duplicateOf = stored.hash ? await fileWithHash(context, stored.hash, id) : undefined;
    const saved = await write(context, {
      type: "media",
      id,
      action: "publish",
      data: { audience: given.audience, ...described, ...before?.data, ...stored, fileName, blob },
      revision: before?.revision ?? 0,
    });
    return { ...entryOf(context, id, saved.data), duplicateOf };
  } catch (error) {
    // D1 may report an error after it has committed, and then the bytes are needed.
    if (error instanceof AppError && error.code !== "unavailable") context.waitUntil(discard(context, blob));
    throw error;
  }
}

async function fileWithHash({ env }: AppContext, hash: string, own: string): Promise<MediaEntry["duplicateOf"]> {
  const [file] = await listedItems<"media">(
    env,
    sql`select items.rowid from ${underKey(INDEX.declared("media", "hash"))} and entry.value = ${hash} and items.id <> ${own} and not binned limit 1`,
  );
  return file && { id: file.id, fileName: file.data.fileName };
}

async function discard({ env }: AppContext, blob: string): Promise<void> {
  const { objects } = await env.FILES.list({ prefix: mediaKey(blob) });
  if (objects.length > 0) await env.FILES.delete(objects.map(({ key }) => key));
}

/** A picture from a multipart form. */
export function uploadImage(context: AppContext, file: unknown): Promise<MediaEntry> {
  requirePermission(context.viewer, "content:write");
  if (!(file instanceof File)) throw invalid({ image: "errors.attachPicture" });
  if (file.size > LIMITS.upload) throw tooLarge(LIMITS.upload);
  return upload(context, { name: file.name, size: file.size, body: file.stream(), only: "image" });
}

/** A reviewer may add a picture to the library for a text, though nothing else there. */
export function uploadTextImage(context: AppContext, file: unknown): Promise<MediaEntry> {
  requirePermission(context.viewer, "texts:write");
  return uploadImage(asEditor(context), file);
}

/** For pickers: the newest files that match. Reviewers may put the library's public pictures in their texts. */
export async function find(
  context: AppContext,
  {
    kind,
    q: query,
    after,
    folder,
  }: { kind?: MediaKind | undefined; q: string; after?: string | undefined; folder?: string | undefined },
): Promise<MediaEntry[]> {
  if (kind !== "document" || !writesUrgentItems(context.viewer)) requirePermission(context.viewer, "texts:write");
  const key = INDEX.declared("media", kind ? `newest-${kind}` : "newest");
  const last = sql`select min(value), id from item_index indexed by item_index_item where type = 'media' and id = ${after} and key = ${key}`;
  const conditions = [
    ...(after ? [sql`(entry.value, entry.id) < (${last})`] : []),
    sql`published is not null`,
    ...(can(context.viewer, "content:read") ? [] : [hasIndexEntry(INDEX.filter("media", "audience"), "public")]),
    ...(query ? [hasWords(query)] : []),
  ];
  const inFolder = sql`item_index as folder indexed by item_index_order ${itemOf("folder")}
    cross join item_index as entry indexed by item_index_item on (entry.type, entry.id, entry.revision) = (items.type, items.id, head)
    where folder.key = ${INDEX.filter("media", "folder")} and folder.value = ${folder} and folder.revision = head and entry.key = ${key}`;
  const files = await listedItems<"media">(
    context.env,
    sql`select items.rowid from ${folder ? inFolder : underKey(key)} and ${sql.join(conditions, sql` and `)}
      order by entry.value desc, entry.id desc limit ${PICKER_LENGTH}`,
  );
  return files.map(({ id, data }) => ({ ...entryOf(context, id, data), hasLicenceEnded: hasLicenceEnded(data) }));
}

export function folders({ env, viewer }: AppContext): Promise<string[]> {
  if (!writesUrgentItems(viewer)) requirePermission(viewer, "texts:write");
  return valuesUnder(env, INDEX.filter("media", "folder"));
}

const description = z
  .object({ folder: z.string(), keyword: z.string(), credit: z.string(), licence: z.string(), licenceEnd: z.string() })
  .partial();

/** Gives several files the values that are filled in, and adds a keyword to their own. */
export async function describe(context: AppContext, ids: string[], input: unknown): Promise<number> {
  const { keyword, ...given } = validate(description, input);
  const filled = Object.fromEntries(Object.entries(given).filter(([, value]) => value.trim()));
  const keys = ids.map((id) => ({ type: "media" as const, id }));
  return (
    await editMany(context, keys, (data) => ({ ...data, ...filled, keywords: [...data.keywords, keyword ?? ""] }))
  ).length;
}
