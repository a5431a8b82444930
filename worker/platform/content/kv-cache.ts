import { isRecord } from "#domain/collections.ts";
import type { Locale } from "#domain/locales.ts";
import { DAY, SECOND } from "#domain/time.ts";
import { BUNDLE_FORMAT } from "#domain/view/bundles.ts";
import type { Env } from "../env.ts";
import { logFailure } from "../log.ts";

// Public bundles in KV. A KV that fails or holds garbage is the same as an empty one.

const KEEP_SECONDS = (30 * DAY) / SECOND;
const pointerKey = (locale: Locale) => `latest:${BUNDLE_FORMAT}:${locale}`;

interface Sized {
  value: unknown;
  characters: number;
}

export async function readFromKv(env: Env, key: string): Promise<Sized | undefined> {
  try {
    const json = await env.BUNDLES.get(key);
    const stored: unknown = json && JSON.parse(json);
    return json && isRecord(stored) && stored.key === key
      ? { value: stored.value, characters: json.length }
      : undefined;
  } catch (error) {
    logFailure("reading from KV", error);
    return undefined;
  }
}

export const kvEntry = (key: string, value: unknown): string => JSON.stringify({ key, value });

/** A key names its version, so it is never given other content. Only the pointer is overwritten. */
export async function writeToKv(
  env: Env,
  key: string,
  entry: string,
  pointer?: { locale: Locale; version: () => string | undefined },
): Promise<void> {
  try {
    await env.BUNDLES.put(key, entry, { expirationTtl: KEEP_SECONDS });
    const version = pointer?.version();
    if (pointer && version)
      await env.BUNDLES.put(pointerKey(pointer.locale), kvEntry(pointerKey(pointer.locale), version));
  } catch (error) {
    logFailure("writing to KV", error);
  }
}

/** The last version whose site bundle reached KV. It is read only when D1 is down. */
export async function lastVersionInKv(env: Env, locale: Locale): Promise<string | undefined> {
  const version = (await readFromKv(env, pointerKey(locale)))?.value;
  return typeof version === "string" ? version : undefined;
}
