import { sql } from "drizzle-orm";
import { isOneOf } from "#domain/collections.ts";
import { type Data, writesUrgentItems } from "#domain/content-types/index.ts";
import { isPartOfPages } from "#domain/content-types/media.ts";
import { MEDIA_KINDS, type MediaKind } from "#domain/content/fields.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { AppError, found, invalid } from "#domain/errors.ts";
import { LIMITS, tooLarge } from "#domain/limits.ts";
import { DEFAULT_LOCALE, type Locale, translate } from "#domain/locales.ts";
import { msg } from "#domain/messages.ts";
import { PICKER_LENGTH } from "#domain/paging.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { mediaLink } from "#domain/pictures.ts";
import type { Audience } from "#domain/view/audience.ts";
import { hasIndexEntry, hasWords, listedItems, underKey } from "#worker/platform/content/listed.ts";
import { loadItem } from "#worker/platform/content/loaded.ts";
import { mediaKey, withFiles } from "#worker/platform/files.ts";
import { faultOfService, resize } from "#worker/platform/images.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { startOf } from "../content/reconcile.ts";
import { FROM_PUBLISHED } from "../content/versions.ts";
import { write } from "../content/write.ts";
import type { AppContext } from "../context.ts";
import { mimeOf } from "./file-types.ts";
import { peek, putStream } from "./streams.ts";
import { sanitiseSvg } from "./svg.ts";

export interface Upload {
  name: string;
  size: number;
  body: ReadableStream<Uint8Array>;
  audience?: Audience;
  /** Refuses other kinds. */
  only?: MediaKind | undefined;
  /** The id of a document or video whose bytes these replace, under the same address. */
  replaces?: string | undefined;
  /** Lets an SVG in, for the brand's logo. */
  logo?: boolean;
  /** What an import knows of it. */
  id?: string | undefined;
  alt?: string | undefined;
  from?: string | undefined;
  language?: Locale | undefined;
}

export interface MediaEntry {
  id: string;
  link: string;
  fileName: string;
  alt: string;
  kind: MediaKind;
  audience: Audience;
  width: number;
  height: number;
}

type Stored = Pick<Data<"media">, "kind" | "mime" | "size"> & Partial<Data<"media">>;

const PICTURES = ["image/jpeg", "image/png", "image/webp", "image/gif", "image/heic"] as const;
const LARGE_FILES = ["application/pdf", "video/mp4", "video/webm"] as const;
const FONT = "font/woff2";

function kindOf(mime: string | undefined): MediaKind | undefined {
  if (isOneOf(PICTURES, mime)) return "image";
  if (mime === "application/pdf") return "document";
  if (mime === FONT) return "font";
  return isOneOf(LARGE_FILES, mime) ? "video" : undefined;
}

function wrongType(only?: MediaKind): AppError {
  const kind = msg(only ? MEDIA_KINDS[only] : "errors.anyFileKind");
  return new AppError("unsupported_type", msg("errors.wrongFileType", { kind }));
}

async function storePicture(
  { env }: AppContext,
  blob: string,
  { body, size }: Upload,
  mime: string | undefined,
): Promise<Stored> {
  if (size > LIMITS.upload) throw tooLarge(LIMITS.upload);
  const original = await new Response(body).arrayBuffer();
  const { width, height, sizes } = await resize(env, original).catch(async (cause: unknown) => {
    if (cause instanceof AppError) throw cause;
    const reason = mime === "image/heic" ? "problems.heic" : "errors.pictureCannotBeRead";
    throw (await faultOfService(env, cause)) ?? new AppError("unsupported_type", reason, { cause });
  });
  await withFiles(env, (files) => Promise.all(sizes.map((one) => files.put(mediaKey(blob, one.width), one.bytes))));
  return { kind: "image", mime: "image/webp", size, width, height };
}

async function storeLogo(context: AppContext, blob: string, { body, size }: Upload): Promise<Stored> {
  requirePermission(context.viewer, "settings:manage");
  if (size > LIMITS.text) throw tooLarge(LIMITS.text);
  const { svg, lost } = sanitiseSvg(await new Response(body).text());
  if (!svg.startsWith("<svg")) throw wrongType("image");
  if (lost.length > 0)
    throw new AppError("unsupported_type", msg("errors.svgWouldChange", { parts: lost.slice(0, 5).join(", ") }));
  await withFiles(context.env, (files) => files.put(mediaKey(blob), svg));
  return { kind: "image", mime: "image/svg+xml", size: new Blob([svg]).size };
}

/** The type is judged by the first bytes, never by the name. */
async function store(context: AppContext, blob: string, given: Upload): Promise<Stored> {
  const { head, body } = await peek(given.body);
  const whole = { ...given, body };
  const mime = await mimeOf(head);
  const kind = kindOf(mime);
  if (!kind && whole.logo && whole.only !== "font") return storeLogo(context, blob, whole);
  if (!kind || kind !== (whole.only ?? kind)) throw wrongType(whole.only);
  if (mime === FONT && whole.size > LIMITS.font) throw tooLarge(LIMITS.font);
  if (mime !== FONT && !isOneOf(LARGE_FILES, mime)) return storePicture(context, blob, whole, mime);
  await putStream(context.env, mediaKey(blob), body, whole.size);
  return { kind, mime, size: whole.size };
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
    const saved = await write(context, {
      type: "media",
      id,
      action: "publish",
      data: { audience: given.audience, ...described, ...before?.data, ...stored, fileName, blob },
      revision: before?.revision ?? 0,
    });
    return entryOf(context, id, saved.data);
  } catch (error) {
    // D1 may report an error after it has committed, and then the bytes are needed.
    if (error instanceof AppError && error.code !== "unavailable") context.waitUntil(discard(context, blob));
    throw error;
  }
}

async function discard({ env }: AppContext, blob: string): Promise<void> {
  const { objects } = await env.FILES.list({ prefix: mediaKey(blob) });
  if (objects.length > 0) await env.FILES.delete(objects.map(({ key }) => key));
}

/** A picture from a multipart form. */
export function uploadImage(context: AppContext, file: unknown): Promise<MediaEntry> {
  requirePermission(context.viewer, "content:write");
  if (!(file instanceof File)) throw invalid({ image: "errors.attachPicture" });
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
  kind: MediaKind | undefined,
  query: string,
  after?: string,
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
  const files = await listedItems<"media">(
    context.env,
    sql`select items.rowid from ${underKey(key)} and ${sql.join(conditions, sql` and `)}
      order by entry.value desc, entry.id desc limit ${PICKER_LENGTH}`,
  );
  return files.map(({ id, data }) => entryOf(context, id, data));
}
