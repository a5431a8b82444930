import type { ImagesBinding } from "@cloudflare/workers-types";
import { AppError, found } from "#domain/errors.ts";
import { msg } from "#domain/messages.ts";
import { IMAGES_TAKES, IMAGE_WIDTHS } from "#domain/pictures.ts";
import type { Env } from "./env.ts";
import { withFiles } from "./files.ts";

type ImageStream = Parameters<ImagesBinding["input"]>[0];
const streamOf = (bytes: ArrayBuffer) => new Blob([bytes]).stream() as unknown as ImageStream;

/** Opens a picture's bytes, once for each use, so that they need not be held in memory. */
type Source = () => Promise<ImageStream>;

export const storedPicture =
  (env: Env, key: string): Source =>
  async () =>
    found(await withFiles(env, (files) => files.get(key))).body;

export interface Resized {
  width: number;
  height: number;
  sizes: { width: number; bytes: ArrayBuffer }[];
}

/** The longest side that a WebP can have. Cloudflare Images takes such a one, though less of other formats. */
const WEBP_SIDE = 16_383;

function requireFit(info: Awaited<ReturnType<ImagesBinding["info"]>>): void {
  if (!("width" in info)) return;
  const { width, height, format } = info;
  if (
    Math.max(width, height) > (format === "image/webp" ? WEBP_SIDE : IMAGES_TAKES.side) ||
    width * height > IMAGES_TAKES.pixels
  )
    throw new AppError("too_large", msg("errors.pictureTooLarge", { width: String(width), height: String(height) }));
}

/** Makes the three WebP sizes once, since each transformation is billed. They are upright, still and carry no metadata. */
export async function resize(env: Env, open: Source): Promise<Resized> {
  requireFit(await env.IMAGES.info(await open()));
  const render = async (width: number) => {
    const result = await env.IMAGES.input(await open())
      .transform({ width, fit: "scale-down" })
      .output({ format: "image/webp", quality: 80, anim: false });
    return { width, bytes: await result.response().arrayBuffer() };
  };
  const sizes = await Promise.all(IMAGE_WIDTHS.map(render));
  const largest = await env.IMAGES.info(streamOf(found(sizes.at(-1)).bytes));
  if (!("width" in largest)) throw new Error("The resized picture has no dimensions");
  return { width: largest.width, height: largest.height, sizes };
}

/** One transparent pixel, as a PNG. */
const PROBE =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAACXBIWXMAAAPoAAAD6AG1e1JrAAAADUlEQVQImWNgYGBgAAAABQABh6FO1AAAAABJRU5ErkJggg==";
const CAP_REACHED = 9422;

/** Why `resize` failed, unless it is the picture's own fault. The service is down if it fails on a picture that is known to be good. */
export async function faultOfService(env: Env, cause: unknown): Promise<AppError | undefined> {
  if ((cause as { code?: number } | undefined)?.code === CAP_REACHED)
    return new AppError("unavailable", "errors.imagesCapReached", { cause });
  return resize(env, async () => streamOf(new Uint8Array(Buffer.from(PROBE, "base64")).buffer)).then(
    () => undefined,
    () => new AppError("unavailable", "errors.imagesDown", { cause, retryAfterSeconds: 60 }),
  );
}

/** A picture at its full size as an upright JPEG, which the service writes without position data. */
export async function asJpeg(env: Env, open: Source): Promise<ArrayBuffer> {
  const result = await env.IMAGES.input(await open()).output({ format: "image/jpeg", quality: 95 });
  return result.response().arrayBuffer();
}
