import type { ImagesBinding } from "@cloudflare/workers-types";
import { IMAGE_WIDTHS } from "#domain/pictures.ts";
import type { Env } from "./env.ts";

type ImageStream = Parameters<ImagesBinding["input"]>[0];
const streamOf = (bytes: ArrayBuffer) => new Blob([bytes]).stream() as unknown as ImageStream;

export interface Resized {
  width: number;
  height: number;
  sizes: { width: number; bytes: ArrayBuffer }[];
}

/**
 * Makes the three WebP sizes once, since each transformation is billed. They are upright and carry no
 * metadata, and the original, which may tell where it was taken, is not kept.
 */
export async function resize(env: Env, original: ArrayBuffer): Promise<Resized> {
  const render = async (width: number) => {
    const result = await env.IMAGES.input(streamOf(original))
      .transform({ width, fit: "scale-down" })
      .output({ format: "image/webp", quality: 80 });
    return { width, bytes: await result.response().arrayBuffer() };
  };
  const sizes = await Promise.all(IMAGE_WIDTHS.map(render));
  const largest = await env.IMAGES.info(streamOf(sizes.at(-1)?.bytes ?? original));
  if (!("width" in largest)) throw new Error("The resized picture has no dimensions");
  return { width: largest.width, height: largest.height, sizes };
}
