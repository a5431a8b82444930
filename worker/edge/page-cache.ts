import type { Context } from "hono";
import { createMiddleware } from "hono/factory";
import type { PageAddress } from "../domain/addresses.ts";
import { MEGABYTE } from "../domain/limits.ts";
import { askForVersion, versionAtHand } from "../platform/content/version-clock.ts";
import { Memory } from "../platform/memory.ts";
import type { Edge } from "./context.ts";
import { SECURITY_HEADERS, isHtml, pagePolicy } from "./headers.ts";
import { hasCredentials } from "./session.ts";

interface KeptPage {
  body: Uint8Array<ArrayBuffer>;
  /** Where the nonce stands in the body. */
  noncePositions: number[];
  headers: Record<string, string>;
  scriptOrigin: string | undefined;
  page: PageAddress;
}

const PAGE_MEMORY = 10 * MEGABYTE;
/** Kept pages may not be shared by a proxy, since each has its own nonce and a save must show within seconds. */
export const KEPT_CACHE_CONTROL = "private, no-cache";

const pages = new Memory<KeptPage>(PAGE_MEMORY);
const encoder = new TextEncoder();

/** A finished page under its content version and declared address, with a fresh nonce. */
export function keptResponse(c: Context<Edge>, version: string | undefined, url: string): Response | undefined {
  const kept = version && pages.get(version + url);
  if (!kept) return undefined;
  const nonce = c.get("nonce");
  const nonceBytes = encoder.encode(nonce);
  // A Response copies its bytes at once, so the kept ones can be written over for each answer.
  for (const position of kept.noncePositions) kept.body.set(nonceBytes, position);
  c.set("page", kept.page);
  c.set("isKept", true);
  const policy = kept.noncePositions.length > 0 ? pagePolicy(nonce, kept.scriptOrigin) : "default-src 'none'";
  return new Response(kept.body, {
    headers: { ...kept.headers, "content-security-policy": policy, "x-request-id": c.get("requestId") },
  });
}

/** Answers a repeated anonymous request before anything else runs. Other spellings of a kept page are found after their address is resolved. */
export const pageCache = createMiddleware<Edge>(async (c, next) => {
  if (c.req.method !== "GET" || c.req.path[3] !== "-" || hasCredentials(c)) return next();
  const waitUntil = (work: Promise<unknown>) => c.executionCtx.waitUntil(work);
  const version =
    versionAtHand(c.env, waitUntil) ?? (pages.isEmpty ? undefined : await askForVersion(c.env, waitUntil));
  return keptResponse(c, version, c.req.url) ?? next();
});

function positionsOf(body: Buffer, nonce: string): number[] {
  const positions = [];
  for (let at = body.indexOf(nonce); at >= 0; at = body.indexOf(nonce, at + 1)) positions.push(at);
  return positions;
}

/** Lets the page stream as it is, and keeps it if it ends well: status 200, one version, no failure, no cookie. */
export function keepWhenFinished(c: Context<Edge>, url: string, response: Response): Response {
  if (response.status !== 200 || !response.body || response.headers.has("set-cookie")) return response;
  const { content } = c.get("call");
  const headers = {
    ...SECURITY_HEADERS,
    ...Object.fromEntries(response.headers),
    "cache-control": KEPT_CACHE_CONTROL,
    "server-timing": "cache;desc=page",
  };

  const keep = (body: Buffer) => {
    const version = content.versionAtHand();
    if (!version || !content.coherent || c.get("render").failed) return;
    const noncePositions = isHtml(response.headers) ? positionsOf(body, c.get("nonce")) : [];
    const kept = {
      body: body as Uint8Array<ArrayBuffer>,
      noncePositions,
      headers,
      scriptOrigin: c.get("scriptOrigin"),
      page: c.get("page"),
    };
    pages.set(version + url, kept, body.buffer.byteLength + 2 * url.length + 1000);
  };
  const reader = response.body.getReader();
  const chunks: Uint8Array[] = [];
  const recorded = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await reader.read();
      if (done) {
        keep(Buffer.concat(chunks));
        return controller.close();
      }
      chunks.push(value);
      controller.enqueue(value);
    },
    cancel: (reason) => reader.cancel(reason),
  });
  return new Response(recorded, response);
}
