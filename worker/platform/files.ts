import type { R2Bucket, R2Range } from "@cloudflare/workers-types";
import { create as contentDisposition } from "content-disposition";
import { combineRanges, parse as parseRange } from "range-parser";
import { found, unavailable } from "#domain/errors.ts";
import type { Env } from "./env.ts";

export const mediaKey = (blob: string, width?: number): string => `media/${blob}${width ? `/${width}.webp` : ""}`;
/** A picture as it was uploaded. */
export const originalKey = (blob: string): string => `media/${blob}/original`;
/** What the browser has made of an original that is too large for the Images binding. */
export const scaledKey = (blob: string): string => `media/${blob}/scaled`;
export const privateKey = (blob: string): string => `private/${blob}`;

/** Any failure of R2 is a 503. */
export async function withFiles<Result>(env: Env, work: (files: R2Bucket) => Promise<Result>): Promise<Result> {
  try {
    return await work(env.FILES);
  } catch (error) {
    throw unavailable(error);
  }
}

export interface Served {
  key: string;
  name: string;
  mime: string;
  cacheControl: string;
  isAttachment?: boolean;
  /** Without a size the file is always sent whole. */
  size?: number;
  /** Asked in place of R2, for a file that is sent whole. */
  through?: (fromR2: () => Promise<ReadableStream>) => Promise<ReadableStream>;
}

/** range-parser's code for a well-formed range that lies beyond the file. */
const OUT_OF_BOUNDS = 2;

/** One range is served as such. Several, or a header that cannot be read, get the whole file (RFC 9110, 14.2). */
function rangeOf(
  headers: Headers,
  etag: string,
  size = 0,
): { start: number; end: number } | "unsatisfiable" | undefined {
  const header = headers.get("range");
  if (!header || size === 0 || (headers.get("if-range") ?? etag) !== etag) return undefined;
  const { code, type, ranges } = parseRange(size, header);
  if (code === OUT_OF_BOUNDS && ranges.length === 0) return "unsatisfiable";
  const [only, another] = combineRanges(ranges);
  return type === "bytes" && !another ? only : undefined;
}

/** Streams a file. The bytes under a key never change, so the key serves as its ETag. */
export async function serveFile(
  env: Env,
  request: Headers,
  { key, name, mime, cacheControl, size, through, isAttachment }: Served,
): Promise<Response> {
  const etag = `"${key}"`;
  const headers = new Headers({
    "content-type": mime,
    "content-disposition": contentDisposition(name, { type: isAttachment ? "attachment" : "inline" }),
    "cache-control": cacheControl,
    "accept-ranges": size ? "bytes" : "none",
    etag,
  });
  if (request.get("if-none-match")?.includes(etag)) return new Response(null, { status: 304, headers });

  const part = rangeOf(request, etag, size);
  if (part === "unsatisfiable")
    return new Response(null, { status: 416, headers: { "content-range": `bytes */${size}` } });
  const range: R2Range | undefined = part && { offset: part.start, length: part.end - part.start + 1 };
  const fromR2 = async () =>
    found(await withFiles(env, (files) => files.get(key, { range }))).body as unknown as ReadableStream;
  if (part) headers.set("content-range", `bytes ${part.start}-${part.end}/${size}`);
  return new Response(await (through && !part ? through(fromR2) : fromR2()), { status: part ? 206 : 200, headers });
}
