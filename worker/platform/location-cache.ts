import type { CacheStorage } from "@cloudflare/workers-types";
import { DAY, SECOND } from "#domain/time.ts";
import type { Env } from "./env.ts";
import { logFailure } from "./log.ts";

// The Cache API: one cache for each of Cloudflare's locations, shared by its isolates. It may drop anything,
// and one that fails is the same as an empty one. A key says all that its entry depends on, so none is ever purged.

const KEEP_SECONDS = (30 * DAY) / SECOND;

/** A named cache, since a request from outside can reach the default one. */
const open = (env: Env) => (caches as unknown as CacheStorage).open(`offizin${env.LOCATION ?? ""}`);

/** Several sites can share a zone, and with it the cache. */
const addressOf = (env: Env, key: string) =>
  `${env.SITE_ADDRESS ?? "https://offizin.invalid"}/${encodeURIComponent(key)}`;

export async function readFromLocation(env: Env, key: string): Promise<Response | undefined> {
  try {
    return (await (await open(env)).match(addressOf(env, key))) as Response | undefined;
  } catch (error) {
    logFailure("reading the location's cache", error);
    return undefined;
  }
}

export async function writeToLocation(env: Env, key: string, body: BodyInit | null): Promise<void> {
  try {
    const entry = new Response(body, { headers: { "cache-control": `max-age=${KEEP_SECONDS}` } });
    await (await open(env)).put(addressOf(env, key), entry as never);
  } catch (error) {
    logFailure("writing to the location's cache", error);
  }
}

export async function jsonFromLocation<Value>(env: Env, key: string): Promise<Value | undefined> {
  return (await (await readFromLocation(env, key))?.json().catch(() => undefined)) as Value | undefined;
}
