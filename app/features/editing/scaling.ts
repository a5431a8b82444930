import { IMAGES_TAKES } from "#domain/pictures.ts";

/** Twice the largest size that the site serves. */
const SCALED_WIDTH = 3840;

/** A smaller copy of a picture that is too large for the Images binding. Nothing for any other file, or one that this browser cannot read. */
export async function scaledCopy(file: File): Promise<Blob | undefined> {
  const picture = file.type.startsWith("image/") && (await createImageBitmap(file).catch(() => undefined));
  if (!picture) return undefined;
  const { width, height } = picture;
  const { bytes, side, pixels } = IMAGES_TAKES;
  const fits = file.size <= bytes && Math.max(width, height) <= side && width * height <= pixels;
  // Safari's canvas holds 16 megapixels.
  const scale = Math.min(1, SCALED_WIDTH / width, side / height, Math.sqrt(16e6 / (width * height)));
  const canvas = fits ? undefined : new OffscreenCanvas(Math.ceil(width * scale), Math.floor(height * scale) || 1);
  const context = canvas?.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(picture, 0, 0, context.canvas.width, context.canvas.height);
  picture.close();
  return canvas?.convertToBlob({ type: file.type === "image/jpeg" ? file.type : "image/webp", quality: 0.85 });
}
