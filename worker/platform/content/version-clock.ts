import { SECOND } from "#domain/time.ts";
import type { Env, WaitUntil } from "../env.ts";
import { jsonFromLocation, writeToLocation } from "../location-cache.ts";
import { logFailure } from "../log.ts";
import { BUNDLE_FORMAT } from "./bundle-format.ts";
import { hasDueRelease, lacksDerivedRows, parseVersion, type Version, VERSION_QUERY } from "./version.ts";

const FRESH_FOR = SECOND;
/** A little under the promised five seconds, to leave time for the answer itself. */
const USABLE_FOR = 4.5 * SECOND;
const PATIENCE = 3 * SECOND;

const LOCATION_KEY = `version ${BUNDLE_FORMAT}`;

interface Reading {
  version: Version;
  /** When the read began. */
  askedAt: number;
}

// What this isolate knows. Only values live here: a promise shared between requests can hang the second one.
let remembered: Reading | undefined;
let sharedAt = 0;
let lastAskedAt = 0;
let failedAt = 0;
let gaveUpAt = 0;
let writtenAt = 0;

/** Versions have no order, so one is adopted only if its read began after the remembered one's. */
export function adopt(version: Version, askedAt: number): void {
  if (!remembered || askedAt >= remembered.askedAt) remembered = { version, askedAt };
}

export const rememberedVersion = (): Version | undefined => remembered?.version;

/** After a write through this isolate, its next reader asks again. */
export function noteWrite(): void {
  writtenAt = Date.now();
}

/** Lets the location's other isolates do without D1. Staff ask with every request, so this is done only now and then. */
function share(env: Env, waitUntil: WaitUntil, earlier: Version | undefined): void {
  if (!remembered || (remembered.version.id === earlier?.id && remembered.askedAt - sharedAt < FRESH_FOR)) return;
  sharedAt = remembered.askedAt;
  waitUntil(writeToLocation(env, LOCATION_KEY, JSON.stringify(remembered)));
}

/** A cached page needs this too, so the code that catches up with a due release loads only if there is one. */
async function readVersion(env: Env): Promise<Version> {
  const version = parseVersion(await env.DB.prepare(VERSION_QUERY).first());
  return lacksDerivedRows(version) || hasDueRelease(version)
    ? (await import("./current.ts")).readVersion(env)
    : version;
}

async function ask(env: Env, waitUntil: WaitUntil): Promise<Version | undefined> {
  const askedAt = Date.now();
  lastAskedAt = askedAt;
  try {
    const earlier = rememberedVersion();
    adopt(await readVersion(env), askedAt);
    share(env, waitUntil, earlier);
    failedAt = 0;
  } catch (error) {
    failedAt = Date.now();
    logFailure("reading the content version", error);
  }
  return rememberedVersion();
}

/** The version, if it can be had without waiting. Past a second of age it is refreshed in the background. */
export function peekVersion(env: Env, waitUntil: WaitUntil): Version | undefined {
  if (!remembered) return undefined;
  const now = Date.now();
  const age = now - remembered.askedAt;
  const usable = age < USABLE_FOR && remembered.askedAt > writtenAt && !hasDueRelease(remembered.version);
  const outage = now - failedAt < USABLE_FOR;
  if (!usable && !outage) return undefined;
  if (now - lastAskedAt >= FRESH_FOR) waitUntil(ask(env, waitUntil));
  return remembered.version;
}

/** The version that another isolate here has read, under the same age rules. Otherwise D1 is asked. */
export async function awaitVersion(env: Env, waitUntil: WaitUntil): Promise<Version | undefined> {
  const shared = await jsonFromLocation<Reading>(env, LOCATION_KEY);
  if (shared && Date.now() - shared.askedAt < USABLE_FOR) {
    adopt(shared.version, shared.askedAt);
    lastAskedAt = Math.max(lastAskedAt, shared.askedAt);
  }
  // A new isolate's request may come here twice, and must not wait twice for a D1 that hangs.
  const hasJustHung = !remembered && Date.now() - gaveUpAt < PATIENCE;
  return peekVersion(env, waitUntil) ?? (hasJustHung ? undefined : askForVersion(env, waitUntil));
}

/** Asks D1 and waits. If it fails or hangs, this is the last known version, and on a cold isolate none. */
export async function askForVersion(env: Env, waitUntil: WaitUntil): Promise<Version | undefined> {
  const asking = ask(env, waitUntil);
  waitUntil(asking);
  return withinPatience(asking, () => {
    failedAt = gaveUpAt = Date.now();
    return rememberedVersion();
  });
}

/** Waits for D1 only so long, where there is another way. */
export function withinPatience<Result>(work: Promise<Result>, otherwise: () => Result): Promise<Result> {
  const { promise: givingUp, resolve } = Promise.withResolvers<Result>();
  const timer = setTimeout(() => resolve(otherwise()), PATIENCE);
  return Promise.race([work, givingUp]).finally(() => clearTimeout(timer));
}
