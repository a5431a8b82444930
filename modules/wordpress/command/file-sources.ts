import { openAsBlob } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { unescape } from "node:querystring";
import { LIMITS, MINUTE } from "offizin";
import { hostOf } from "./old-site.ts";

// Where an import gets a file's bytes. A source answers with the file, or with why it has none.

export type FileSource = (url: URL, id: string) => Promise<Blob | string>;

const TOO_LARGE = "it is larger than 90 MB";
const MAX_REDIRECTS = 3;

/** The folder may be `uploads` itself or any above it. */
export function fromFolder(folder: string): FileSource {
  const root = resolve(folder) + sep;
  return async ({ pathname }) => {
    const segments = unescape(pathname).split("/").filter(Boolean);
    // A bare name is tried only for a file that stood in no month's folder, since two months may have the same.
    const shortest = segments.findLastIndex((one, index) => /^\d{4}$/.test(one) && index < segments.length - 2);
    const tails = segments
      .slice(0, shortest < 0 ? undefined : shortest + 1)
      .map((_, index) => join(root, ...segments.slice(index)));
    for (const path of tails
      .flatMap((one) => [one, one.normalize("NFC"), one.normalize("NFD")])
      .filter((one) => one.startsWith(root))) {
      const found = await stat(path).catch(() => undefined);
      if (found?.isFile()) return found.size > LIMITS.largeFile ? TOO_LARGE : openAsBlob(path);
    }
    return "it is not in the uploads folder";
  };
}

export const onOtherHost = (url: URL, site: URL): string | undefined =>
  hostOf(url) === hostOf(site) ? undefined : `it is on another host, ${url.host}. Give a copy with --uploads`;

async function* limited(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of body) {
    if ((size += chunk.length) > LIMITS.largeFile) throw new Error(TOO_LARGE);
    yield chunk;
  }
}

/** Asks the export's own site and no other, whatever the export or a redirect names. Files pass through `scratch`, not through memory. */
export function fromSite(site: URL, scratch: string): FileSource {
  async function download(url: URL, path: string, redirects: number): Promise<Blob | string> {
    const elsewhere = onOtherHost(url, site);
    if (elsewhere) return elsewhere;
    const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(2 * MINUTE) });
    if (response.ok && response.body) return writeFile(path, limited(response.body)).then(() => openAsBlob(path));
    await response.body?.cancel();
    const next = response.headers.has("location") && URL.parse(response.headers.get("location") ?? "", url);
    if (next && redirects < MAX_REDIRECTS) return download(next, path, redirects + 1);
    if (response.status >= 500 || response.status === 429)
      throw new Error(`the old site answers with ${response.status}`);
    return `the old site answers with ${response.status}`;
  }
  return (url, id) => {
    const attempt = () => download(url, join(scratch, id), 0);
    return attempt()
      .catch(attempt)
      .catch((error: Error) => (error.cause instanceof Error ? error.cause : error).message);
  };
}
