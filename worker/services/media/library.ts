import { fileTypeFromBuffer } from "file-type";
import { isOneOf } from "../../domain/collections.ts";
import type { MediaKind } from "../../domain/content-types/fields.ts";
import type { Data } from "../../domain/content-types/index.ts";
import { matcher } from "../../domain/folding.ts";
import { LIMITS, tooLarge } from "../../domain/limits.ts";
import { translate } from "../../domain/locales.ts";
import { can, demand } from "../../domain/permissions.ts";
import { mediaLink } from "../../domain/pictures.ts";
import { Refusal, found, invalid, said } from "../../domain/refusal.ts";
import type { Audience } from "../../domain/view/snapshot.ts";
import { itemsByKey, itemsOfTypes } from "../../platform/content/items.ts";
import { mediaKey, withFiles } from "../../platform/files.ts";
import { resize } from "../../platform/images.ts";
import { randomId } from "../../platform/secrets.ts";
import type { Call } from "../call.ts";
import { sanitiseSvg } from "../content/sanitise.ts";
import { write } from "../content/write.ts";
import { peek, putStream } from "./streams.ts";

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
}

export interface MediaEntry {
  id: string;
  link: string;
  fileName: string;
  alt: string;
  kind: MediaKind;
  width: number;
  height: number;
}

type Stored = Pick<Data<"media">, "kind" | "mime" | "size"> & Partial<Data<"media">>;

const PICTURES = ["image/jpeg", "image/png", "image/webp", "image/gif", "image/heic"] as const;
const LARGE_FILES = ["application/pdf", "video/mp4", "video/webm"] as const;
const KIND_NAMES = {
  image: said("ein Bild (JPEG, PNG, WebP, GIF)", "a picture (JPEG, PNG, WebP, GIF)"),
  document: said("ein PDF", "a PDF"),
  video: said("ein Video (MP4, WebM)", "a video (MP4, WebM)"),
};

function wrongType(only?: MediaKind): Refusal {
  const kinds = only ? [KIND_NAMES[only]] : Object.values(KIND_NAMES);
  return new Refusal(
    "unsupported_type",
    said(
      `Die Datei muss ${kinds.map(({ de }) => de).join(" oder ")} sein.`,
      `The file must be ${kinds.map(({ en }) => en).join(" or ")}.`,
    ),
  );
}

async function storePicture({ env }: Call, blob: string, { body, size }: Upload): Promise<Stored> {
  if (size > LIMITS.upload) throw tooLarge(LIMITS.upload);
  const { width, height, sizes } = await resize(env, await new Response(body).arrayBuffer()).catch((cause: unknown) => {
    throw new Refusal("unsupported_type", said("Das Bild lässt sich nicht lesen.", "The picture cannot be read."), {
      cause,
    });
  });
  await withFiles(env, (files) => Promise.all(sizes.map((one) => files.put(mediaKey(blob, one.width), one.bytes))));
  return { kind: "image", mime: "image/webp", size, width, height };
}

async function storeLogo(call: Call, blob: string, { body, size }: Upload): Promise<Stored> {
  demand(call.viewer, "settings:manage");
  if (size > LIMITS.text) throw tooLarge(LIMITS.text);
  const svg = sanitiseSvg(await new Response(body).text());
  if (!svg.startsWith("<svg")) throw wrongType("image");
  await withFiles(call.env, (files) => files.put(mediaKey(blob), svg));
  return { kind: "image", mime: "image/svg+xml", size: new Blob([svg]).size };
}

/** The type is judged by the first bytes, never by the name. */
async function store(call: Call, blob: string, given: Upload): Promise<Stored> {
  const { head, body } = await peek(given.body);
  const whole = { ...given, body };
  const mime = (await fileTypeFromBuffer(head))?.mime;
  const kind = isOneOf(PICTURES, mime)
    ? "image"
    : mime === "application/pdf"
      ? "document"
      : isOneOf(LARGE_FILES, mime)
        ? "video"
        : undefined;
  if (!kind && whole.logo) return storeLogo(call, blob, whole);
  if (!kind || kind !== (whole.only ?? kind)) throw wrongType(whole.only);
  if (!isOneOf(LARGE_FILES, mime)) return storePicture(call, blob, whole);
  await putStream(call.env, mediaKey(blob), body, whole.size);
  return { kind, mime, size: whole.size };
}

function entryOf({ locale }: Call, id: string, { fileName, alt, kind, width, height }: Data<"media">): MediaEntry {
  return { id, link: mediaLink(id), fileName, alt: translate(alt, locale), kind, width, height };
}

export async function upload(call: Call, given: Upload): Promise<MediaEntry> {
  demand(call.viewer, "content:write");
  if (given.size > LIMITS.largeFile) throw tooLarge(LIMITS.largeFile);
  const before = given.replaces
    ? found((await itemsByKey(call.env, [{ type: "media" as const, id: given.replaces }]))[0])
    : undefined;
  // Browsers keep a picture for a year, so one address must never show another.
  if (before?.data.kind === "image")
    throw invalid({
      replaces: said(
        "Ein Bild wird nicht ersetzt, sondern neu gewählt.",
        "A picture is not replaced: choose a new one.",
      ),
    });

  const blob = randomId();
  const id = before?.id ?? randomId();
  try {
    const stored = await store(call, blob, { ...given, only: before?.data.kind ?? given.only });
    const fileName =
      given.name
        .replace(/[\p{Cc}/\\]/gu, "")
        .trim()
        .slice(0, 200) || "file";
    const [saved] = await write(call, {
      type: "media",
      id,
      action: "publish",
      data: { audience: given.audience, ...before?.data, ...stored, fileName, blob },
    });
    return entryOf(call, id, saved?.data as Data<"media">);
  } catch (error) {
    // D1 may report an error after it has committed, and then the bytes are needed.
    if (error instanceof Refusal && error.code !== "unavailable") call.waitUntil(discard(call, blob));
    throw error;
  }
}

async function discard({ env }: Call, blob: string): Promise<void> {
  const { objects } = await env.FILES.list({ prefix: mediaKey(blob) });
  if (objects.length > 0) await env.FILES.delete(objects.map(({ key }) => key));
}

/** A picture from a multipart form. */
export function uploadImage(call: Call, file: unknown): Promise<MediaEntry> {
  demand(call.viewer, "content:write");
  if (!(file instanceof File))
    throw invalid({ image: said("Bitte ein Bild anhängen.", "Attach a picture as the field `image`.") });
  return upload(call, { name: file.name, size: file.size, body: file.stream(), only: "image" });
}

/** A reviewer may add a picture to the library for a text, though nothing else there. It is logged under their name. */
export function uploadTextImage(call: Call, file: unknown): Promise<MediaEntry> {
  demand(call.viewer, "texts:write");
  return uploadImage({ ...call, viewer: { staff: { ...found(call.viewer.staff), roles: ["content_editor"] } } }, file);
}

const PICKER_LENGTH = 60;

/** For pickers: the newest files that match. Reviewers may put the library's public pictures in their texts. */
export async function find(call: Call, kind: MediaKind | undefined, query: string): Promise<MediaEntry[]> {
  demand(call.viewer, "texts:write");
  const matches = matcher(query);
  const seesAll = can(call.viewer, "content:read");
  return (await itemsOfTypes(call.env, ["media"]))
    .filter(
      ({ data, published }) =>
        published && data.kind === (kind ?? data.kind) && (seesAll || data.audience === "public"),
    )
    .filter(({ data }) => matches([data.fileName, ...Object.values(data.alt)].join(" ")))
    .toSorted((one, other) => other.changedAt - one.changedAt)
    .slice(0, PICKER_LENGTH)
    .map(({ id, data }) => entryOf(call, id, data));
}
