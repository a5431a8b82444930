import { isRecord } from "#domain/collections.ts";
import type { Locale } from "#domain/locales.ts";
import { DAY, SECOND } from "#domain/time.ts";
import type { Env } from "../env.ts";
import { logFailure } from "../log.ts";
import { BUNDLE_FORMAT } from "./bundle-format.ts";
import type { Version } from "./version.ts";

// Public bundles in KV. A KV that fails or holds garbage is the same as an empty one.

const KEEP_SECONDS = (30 * DAY) / SECOND;

const pointerKey = (locale: Locale) => `latest:${BUNDLE_FORMAT}:${locale}`;

export interface Sized {
  value: unknown;
  characters: number;
}

function parseEntry(key: string, json: string | null | undefined): Sized | undefined {
  const stored: unknown = json && JSON.parse(json);
  return json && isRecord(stored) && stored.key === key ? { value: stored.value, characters: json.length } : undefined;
}

/** In one round trip, for up to 100 keys. */
export async function readFromKv(env: Env, keys: string[]): Promise<(Sized | undefined)[]> {
  try {
    const found = await env.BUNDLES.get(keys);
    return keys.map((key) => parseEntry(key, found.get(key)));
  } catch (error) {
    logFailure("reading from KV", error);
    return [];
  }
}

/** KV takes one write a second for a key. After a save many isolates fill the same ones, and all but the first get 429. */
function logUnlessOvertaken(error: unknown): void {
  if (!/\b429\b/.test(String(error))) logFailure("writing to KV", error);
}

export const kvEntry = (key: string, value: unknown): string => JSON.stringify({ key, value });

/** A key names the stamps of what its bundle is made from, so it is never given other content. Tells whether it worked. */
export async function writeToKv(env: Env, entries: [key: string, entry: string][]): Promise<boolean> {
  try {
    await Promise.all(entries.map(([key, entry]) => env.BUNDLES.put(key, entry, { expirationTtl: KEEP_SECONDS })));
    return true;
  } catch (error) {
    logUnlessOvertaken(error);
    return false;
  }
}

/** The one key that is overwritten: the last version whose site view reached KV. It is read only when D1 is down. */
export async function pointTo(env: Env, locale: Locale, version: Version): Promise<void> {
  await env.BUNDLES.put(pointerKey(locale), kvEntry(pointerKey(locale), version)).catch(logUnlessOvertaken);
}

export async function lastVersionInKv(env: Env, locale: Locale): Promise<Version | undefined> {
  const [pointer] = await readFromKv(env, [pointerKey(locale)]);
  return pointer?.value as Version | undefined;
}
