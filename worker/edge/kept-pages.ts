import { MEGABYTE } from "#domain/limits.ts";
import { awaitVersion, peekVersion } from "../platform/content/version-clock.ts";
import type { Env, WaitUntil } from "../platform/env.ts";
import { jsonFromLocation, writeToLocation } from "../platform/location-cache.ts";
import { logCachedPage } from "../platform/log.ts";
import { LruCache } from "../platform/lru-cache.ts";
import { hasCredentials } from "./credentials.ts";
import { FinishedPage, type StoredPage } from "./finished-page.ts";

// Finished pages, in the isolate's memory and in the location's cache. The Worker's entry loads this, so it imports little.

const PAGE_MEMORY = 12 * MEGABYTE;

/** By version and declared address. */
const pages = new LruCache<FinishedPage>(PAGE_MEMORY);

/** The location's cache outlives a deploy, and a page names its build's scripts. A site with its own address renders the same for any host. */
const locationKey = ({ SITE_ADDRESS }: Env, version: string, url: string) =>
  `page ${import.meta.env.BUILD_ID} ${version} ${SITE_ADDRESS ? url.slice(new URL(url).origin.length) : url}`;

/** Anyone can make up any number of these addresses, and they would push the real pages out of the location's cache. */
const isOneOfAKind = (url: string) => /[?&](q|tag|products|_routes)=/.test(url);

function remember(version: string, url: string, stored: StoredPage): FinishedPage {
  const page = new FinishedPage(stored, version);
  pages.set(version + url, page, page.bytes + 2 * url.length + 1000);
  return page;
}

export async function keepPage(env: Env, version: string, url: string, stored: StoredPage): Promise<void> {
  remember(version, url, stored);
  if (!isOneOfAKind(url)) await writeToLocation(env, locationKey(env, version, url), JSON.stringify(stored));
}

export async function findKeptPage(env: Env, version: string, url: string) {
  const held = pages.get(version + url);
  if (held) return { page: held, source: "page" } as const;
  const stored = isOneOfAKind(url)
    ? undefined
    : await jsonFromLocation<StoredPage>(env, locationKey(env, version, url));
  return stored && ({ page: remember(version, url, stored), source: "location" } as const);
}

function answer(request: Request, page: FinishedPage, cache: string, waitUntil: WaitUntil, cookies?: string | null) {
  const id = crypto.randomUUID();
  const response = page.answer(request, id, cookies);
  logCachedPage({ id, method: "GET", route: page.stored.route, status: response.status, ms: 0, cache }, waitUntil);
  return response;
}

/** Answers a repeated anonymous request without a router, middleware or promise, which would cost a fifth of its time. */
export function answerFromMemory(request: Request, env: Env, waitUntil: WaitUntil): Response | undefined {
  const cookies = request.headers.get("cookie");
  if (request.method !== "GET" || hasCredentials(request, cookies)) return undefined;
  const version = peekVersion(env, waitUntil);
  const page = version && pages.get(version.id + request.url);
  return page && answer(request, page, "page", waitUntil, cookies);
}

const PAGE_ADDRESS = /^https?:\/\/[^/]+\/[a-z]{2}-[A-Z]{2}(?:[/?]|$)/;

/** For an isolate that has not loaded its router: a page that is kept under exactly this address. */
export async function answerFromLocation(request: Request, env: Env, waitUntil: WaitUntil) {
  const { method, url } = request;
  const mayBeKept = method === "GET" && PAGE_ADDRESS.test(url) && (env.LOCAL ?? url.startsWith(`${env.SITE_ADDRESS}/`));
  if (!mayBeKept || hasCredentials(request) || import.meta.env.DEV) return undefined;
  const version = peekVersion(env, waitUntil) ?? (await awaitVersion(env, waitUntil));
  const kept = version && (await findKeptPage(env, version.id, url));
  if (!kept) return undefined;
  const response = answer(request, kept.page, kept.source, waitUntil);
  response.headers.set("server-timing", `cache;desc=${kept.source}`);
  return response;
}
