import type { Data } from "#domain/content-types/index.ts";
import { isPartOfPages } from "#domain/content-types/media.ts";
import { found } from "#domain/errors.ts";
import { DEFAULT_LOCALE } from "#domain/locales.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { IMAGE_WIDTHS, ORIGINAL, drawingWidths, endOfLicence, renditionOf } from "#domain/pictures.ts";
import { SECOND } from "#domain/time.ts";
import { admits } from "#domain/view/audience.ts";
import { findItem, publishedData } from "#worker/platform/content/items.ts";
import { ContentQueries, type RevisionChoice } from "#worker/platform/content/queries.ts";
import { readPublicFile } from "#worker/platform/content/site-bundles.ts";
import { type Served, mediaKey, originalKey, serveFile } from "#worker/platform/files.ts";
import { readFromLocation, writeToLocation } from "#worker/platform/location-cache.ts";
import type { AppContext } from "../context.ts";
import { readPublicSite } from "../site.ts";

/** A page from one edge can name a file that another edge has not heard of yet, so a miss asks D1. */
async function lookUp({ env, content }: AppContext, id: string): Promise<Data<"media"> | undefined> {
  return (await readPublicFile(content, id)) ?? publishedData(await findItem(env, { type: "media", id }));
}

async function lookUpAt(
  { env, viewer }: AppContext,
  id: string,
  choice: RevisionChoice,
): Promise<Data<"media"> | undefined> {
  requirePermission(viewer, "content:read");
  const queries = new ContentQueries(env, choice);
  return (await queries.items<"media">(queries.withKeys([{ type: "media", id }])))[0]?.data;
}

/** Keeps a public picture in the location's cache by its stored file, whose bytes never change. */
function throughLocation({ env, content, waitUntil }: AppContext, key: string): Served["through"] {
  return async (fromR2) => {
    const cached = (await readFromLocation(env, key))?.body;
    if (cached) {
      content.touch("location");
      return cached;
    }
    const [sent, kept] = (await fromR2()).tee();
    waitUntil(writeToLocation(env, key, kept));
    return sent;
  };
}

const YEAR_IN_SECONDS = 31_536_000;

/** How long a file may still be shown, and so be cached. */
export async function secondsOfLicence(context: AppContext, { licenceEnd }: Data<"media">): Promise<number> {
  if (!licenceEnd) return YEAR_IN_SECONDS;
  const { timeZone } = (await readPublicSite(context, DEFAULT_LOCALE)).settings;
  return Math.min(YEAR_IN_SECONDS, Math.floor((endOfLicence(licenceEnd, timeZone) - Date.now()) / SECOND));
}

function builtInPicture(path: string, size: string | undefined): Response {
  const width = drawingWidths(path).at(size === "320.webp" ? 0 : -1);
  return new Response(null, { status: 302, headers: { location: width ? renditionOf(path, width) : path } });
}

async function openOriginal({ env }: AppContext, { blob, fileName, original, size }: Data<"media">, headers: Headers) {
  if (!original) return "gone";
  return serveFile(env, headers, {
    key: originalKey(blob),
    name: fileName,
    mime: original,
    size,
    cacheControl: "private, no-cache",
    isAttachment: true,
  });
}

/** A file of the media library, or why not. `size` is a picture's `1024.webp`. With `at`, staff get the file of that time or release. */
export async function openMedia(
  context: AppContext,
  id: string,
  size: string | undefined,
  headers: Headers,
  at?: number | { release: string },
): Promise<Response | "gone" | "restricted"> {
  const media = await (at ? lookUpAt(context, id, at) : lookUp(context, id));
  if (!media) return "gone";
  if (!admits(media.audience, can(context.viewer, "professional:read") ? "professional" : "public"))
    return "restricted";

  const isStaff = can(context.viewer, "content:read");
  const secondsLeft = await secondsOfLicence(context, media);
  if (secondsLeft <= 0 && !isStaff) return "gone";
  if (media.builtIn) return builtInPicture(media.builtIn, size);
  if (size === ORIGINAL) return isStaff ? openOriginal(context, media, headers) : "gone";
  const isPublic = media.audience === "public" && !at && secondsLeft > 0;
  const isConstant = isPartOfPages(media.kind);
  const isResized = media.mime === "image/webp";
  const width = size && isResized ? found(IMAGE_WIDTHS.find((one) => size === `${one}.webp`)) : 1920;
  const key = mediaKey(media.blob, isResized ? width : undefined);
  const publicly = isConstant ? `public, max-age=${secondsLeft}, immutable` : "public, no-cache";
  return serveFile(context.env, headers, {
    key,
    mime: media.mime,
    cacheControl: isPublic ? publicly : "private, no-cache",
    ...(isResized
      ? { name: media.fileName.replace(/(\.\w+)?$/, ".webp") }
      : { name: media.fileName, size: media.size }),
    ...(isPublic && isConstant && { through: throughLocation(context, key) }),
  });
}
