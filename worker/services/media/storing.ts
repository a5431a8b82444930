import { isOneOf } from "#domain/collections.ts";
import type { Data } from "#domain/content-types/index.ts";
import { MEDIA_KINDS, type MediaKind } from "#domain/content/fields.ts";
import { AppError, invalid } from "#domain/errors.ts";
import { LIMITS, tooLarge } from "#domain/limits.ts";
import type { Locale } from "#domain/locales.ts";
import { msg } from "#domain/messages.ts";
import { requirePermission } from "#domain/permissions.ts";
import { IMAGES_TAKES } from "#domain/pictures.ts";
import type { Audience } from "#domain/view/audience.ts";
import { mediaKey, originalKey, scaledKey, withFiles } from "#worker/platform/files.ts";
import { faultOfService, resize, storedPicture } from "#worker/platform/images.ts";
import type { AppContext } from "../context.ts";
import { mimeOf } from "./file-types.ts";
import { peek, putStream } from "./streams.ts";
import { sanitiseSvg } from "./svg.ts";

// Puts an upload's bytes into R2, and tells what they are.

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
  /** The body begins with a smaller copy of so many bytes, which the browser has made of a large picture. */
  scaled?: number | undefined;
  folder?: string | undefined;
  /** What an import knows of it. */
  id?: string | undefined;
  alt?: string | undefined;
  from?: string | undefined;
  language?: Locale | undefined;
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
  scaled: Uint8Array | undefined,
): Promise<Stored> {
  if (!scaled && size > IMAGES_TAKES.bytes) throw new AppError("too_large", "errors.pictureNeedsScaling");
  const hash = await putStream(env, originalKey(blob), body, size);
  if (scaled) await withFiles(env, (files) => files.put(scaledKey(blob), scaled));
  const source = storedPicture(env, scaled ? scaledKey(blob) : originalKey(blob));
  const { width, height, sizes } = await resize(env, source).catch(async (cause: unknown) => {
    if (cause instanceof AppError) throw cause;
    const reason = mime === "image/heic" ? "problems.heic" : "errors.pictureCannotBeRead";
    throw (await faultOfService(env, cause)) ?? new AppError("unsupported_type", reason, { cause });
  });
  await withFiles(env, (files) => Promise.all(sizes.map((one) => files.put(mediaKey(blob, one.width), one.bytes))));
  return { kind: "image", mime: "image/webp", size, width, height, hash, original: mime };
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
export async function store(context: AppContext, blob: string, given: Upload): Promise<Stored> {
  const { scaled: scaledSize = 0 } = given;
  if (scaledSize >= given.size && scaledSize > 0) throw invalid({ scaled: "problems.number" });
  const first = await peek(given.body, scaledSize, scaledSize);
  const scaled = scaledSize > 0 ? first.head.subarray(0, scaledSize) : undefined;
  const { head, body } = await peek(first.body);
  const whole = { ...given, body, size: given.size - scaledSize };
  const mime = await mimeOf(head);
  const kind = kindOf(mime);
  if (!kind && whole.logo && whole.only !== "font") return storeLogo(context, blob, whole);
  if (!kind || kind !== (whole.only ?? kind)) throw wrongType(whole.only);
  if (mime === FONT && whole.size > LIMITS.font) throw tooLarge(LIMITS.font);
  if (mime !== FONT && !isOneOf(LARGE_FILES, mime)) return storePicture(context, blob, whole, mime, scaled);
  return { kind, mime, size: whole.size, hash: await putStream(context.env, mediaKey(blob), body, whole.size) };
}
