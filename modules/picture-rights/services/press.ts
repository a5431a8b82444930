import { create as contentDisposition } from "content-disposition";
import { found, notFound } from "offizin";
import {
  type AppContext,
  asJpeg,
  mediaKey,
  originalKey,
  readPublicFile,
  scaledKey,
  secondsOfLicence,
  storedPicture,
  withFiles,
} from "offizin/server";
import { withoutMetadata } from "../domain/jpeg.ts";

/** Any other format becomes a JPEG of the same size, once. */
async function converted({ env }: AppContext, blob: string): Promise<ReadableStream<Uint8Array>> {
  const key = `${mediaKey(blob)}/press.jpg`;
  const [known, scaled] = await withFiles(env, (files) => Promise.all([files.get(key), files.head(scaledKey(blob))]));
  if (known) return known.body as unknown as ReadableStream<Uint8Array>;
  const jpeg = await asJpeg(env, storedPicture(env, scaled ? scaledKey(blob) : originalKey(blob)));
  await withFiles(env, (files) => files.put(key, jpeg));
  return new Blob([jpeg]).stream();
}

/** A picture at its full size, without its position data. */
export async function pressDownload(context: AppContext, id: string): Promise<Response> {
  const file = found(await readPublicFile(context.content, id));
  if (!file.isForPress || (await secondsOfLicence(context, file)) <= 0) throw notFound();
  const jpeg =
    file.original === "image/jpeg"
      ? ((await storedPicture(context.env, originalKey(file.blob))()) as unknown as ReadableStream<Uint8Array>)
      : await converted(context, file.blob);
  return new Response(jpeg.pipeThrough(withoutMetadata()), {
    headers: {
      "content-type": "image/jpeg",
      "content-disposition": contentDisposition(file.fileName.replace(/(\.\w+)?$/, ".jpg")),
    },
  });
}
