import type { Data } from "#domain/content-types/index.ts";
import { found } from "#domain/errors.ts";
import { can } from "#domain/permissions.ts";
import { IMAGE_WIDTHS } from "#domain/pictures.ts";
import { admits } from "#domain/view/audience.ts";
import { findItem, publishedData } from "#worker/platform/content/items.ts";
import { readPublicFile } from "#worker/platform/content/site-bundles.ts";
import { mediaKey, serveFile } from "#worker/platform/files.ts";
import type { AppContext } from "../context.ts";

/** A page from one edge can name a file that another edge has not heard of yet, so a miss asks D1. */
async function lookUp({ env, content }: AppContext, id: string): Promise<Data<"media"> | undefined> {
  return (await readPublicFile(content, id)) ?? publishedData(await findItem(env, { type: "media", id }));
}

/** A file of the media library, or why not. `size` is a picture's `1024.webp`. */
export async function openMedia(
  context: AppContext,
  id: string,
  size: string | undefined,
  headers: Headers,
): Promise<Response | "gone" | "restricted"> {
  const media = await lookUp(context, id);
  if (!media) return "gone";
  if (!admits(media.audience, can(context.viewer, "professional:read") ? "professional" : "public"))
    return "restricted";

  const isPublic = media.audience === "public";
  const forever = isPublic ? "public, max-age=31536000, immutable" : "private, no-cache";
  if (media.mime === "image/webp") {
    const width = size ? found(IMAGE_WIDTHS.find((one) => size === `${one}.webp`)) : 1920;
    const name = media.fileName.replace(/(\.\w+)?$/, ".webp");
    return serveFile(context.env, headers, {
      key: mediaKey(media.blob, width),
      name,
      mime: media.mime,
      cacheControl: forever,
    });
  }
  const cacheControl = media.kind === "image" || !isPublic ? forever : "public, no-cache";
  return serveFile(context.env, headers, {
    key: mediaKey(media.blob),
    name: media.fileName,
    mime: media.mime,
    size: media.size,
    cacheControl,
  });
}
