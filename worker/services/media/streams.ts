import type { FixedLengthStream as FixedLength, R2Bucket } from "@cloudflare/workers-types";
import type { Env } from "#worker/platform/env.ts";
import { withFiles } from "#worker/platform/files.ts";

declare const FixedLengthStream: typeof FixedLength;

/** As much as `file-type` needs. */
const HEAD_BYTES = 4100;

/** At least so many of a stream's first bytes, unless it is shorter, and a stream of all from the byte `restFrom` on. */
export async function peek(
  stream: ReadableStream<Uint8Array>,
  wanted = HEAD_BYTES,
  restFrom = 0,
): Promise<{ head: Uint8Array; body: ReadableStream<Uint8Array> }> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  for (let length = 0; length < wanted;) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    length += value.length;
  }
  const head = Buffer.concat(chunks);
  const body = new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(head.subarray(restFrom)),
    async pull(controller) {
      const { done, value } = await reader.read();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  return { head, body };
}

/** A video does not fit in an isolate's memory twice, so it passes through. R2 must know its length beforehand, and tells its MD5. */
export async function putStream(
  env: Env,
  key: string,
  body: ReadableStream<Uint8Array>,
  size: number,
): Promise<string> {
  const measured = body.pipeThrough(new FixedLengthStream(size) as unknown as TransformStream);
  const stored = await withFiles(env, (files) => files.put(key, measured as unknown as Parameters<R2Bucket["put"]>[1]));
  return stored?.etag ?? "";
}
