import type { Context } from "hono";
import { MEGABYTE } from "#domain/limits.ts";
import { peekVersion } from "../platform/content/version-clock.ts";
import type { Env, WaitUntil } from "../platform/env.ts";
import { logRequest } from "../platform/log.ts";
import { LruCache } from "../platform/lru-cache.ts";
import { routeOf } from "./common-headers.ts";
import type { HonoEnv } from "./context.ts";
import { SECURITY_HEADERS, isHtml, newNonce, pagePolicy } from "./headers.ts";
import { hasCredentials } from "./session.ts";

interface CachedPage {
  body: Buffer<ArrayBuffer>;
  /** Where the nonce stands in the body. */
  noncePositions: number[];
  headers: Headers;
  scriptOrigin: string | undefined;
  /** For the log. */
  route: string;
}

const PAGE_MEMORY = 8 * MEGABYTE;
/** Cached pages may not be shared by a proxy, since each has its own nonce and a save must show within seconds. */
export const CACHED_PAGE_CONTROL = "private, no-cache";

const pages = new LruCache<CachedPage>(PAGE_MEMORY);

function answerWith({ body, noncePositions, headers, scriptOrigin }: CachedPage, requestId: string): Response {
  // A Response copies its bytes and headers at once, so the cached ones can be written over for each answer.
  headers.set("x-request-id", requestId);
  if (noncePositions.length > 0) {
    const nonce = newNonce();
    for (const position of noncePositions) body.write(nonce, position, "latin1");
    headers.set("content-security-policy", pagePolicy(nonce, scriptOrigin));
  }
  return new Response(body, { headers });
}

/** Answers a repeated anonymous request without a router, middleware or promise, which would cost a fifth of its time. */
export function answerFromCache(request: Request, env: Env, waitUntil: WaitUntil): Response | undefined {
  const { method, url } = request;
  if (method !== "GET" || hasCredentials(request)) return undefined;
  const version = peekVersion(env, waitUntil);
  const cached = version && pages.get(version.id + url);
  if (!cached) return undefined;
  const id = crypto.randomUUID();
  logRequest({ id, method, route: cached.route, status: 200, ms: 0, cache: "page" });
  return answerWith(cached, id);
}

/** A cached page by its declared address, for a request that spelled it otherwise or had to wait for the version. */
export function cachedResponse(c: Context<HonoEnv>, url: string): Response | undefined {
  const version = c.get("context").content.peekVersion();
  const cached = version && pages.get(version.id + url);
  if (!cached) return undefined;
  c.set("isCached", true);
  return answerWith(cached, c.get("requestId"));
}

function positionsOf(body: Buffer, nonce: string): number[] {
  const positions = [];
  for (let at = body.indexOf(nonce); at >= 0; at = body.indexOf(nonce, at + 1)) positions.push(at);
  return positions;
}

/** Lets the page stream as it is, and keeps it if it ends well: status 200, one version, no failure, no cookie. */
export function cacheWhenFinished(c: Context<HonoEnv>, url: string, response: Response): Response {
  if (response.status !== 200 || !response.body || response.headers.has("set-cookie")) return response;
  const { content } = c.get("context");
  const headers = new Headers({
    ...SECURITY_HEADERS,
    "content-security-policy": "default-src 'none'",
    ...Object.fromEntries(response.headers),
    "cache-control": CACHED_PAGE_CONTROL,
    "server-timing": "cache;desc=page",
  });

  const keep = (body: Buffer<ArrayBuffer>) => {
    const version = content.peekVersion();
    if (!version || !content.coherent || c.get("render").failed) return;
    const noncePositions = isHtml(response.headers) ? positionsOf(body, c.get("nonce")) : [];
    const cached = {
      body,
      noncePositions,
      headers,
      scriptOrigin: c.get("scriptOrigin"),
      route: routeOf(c),
    };
    pages.set(version.id + url, cached, body.buffer.byteLength + 2 * url.length + 1000);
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
