import { SECOND } from "#domain/time.ts";
import type { Env, WaitUntil } from "../env.ts";
import { logFailure } from "../log.ts";
import { readVersion } from "./current.ts";
import { isOverdue, type Version } from "./version.ts";

const FRESH_FOR = SECOND;
/** A little under the promised five seconds, to leave time for the answer itself. */
const USABLE_FOR = 4.5 * SECOND;
const PATIENCE = 3 * SECOND;

// What this isolate knows. Only values live here: a promise shared between requests can hang the second one.
let remembered: { version: Version; askedAt: number } | undefined;
let lastAskedAt = 0;
let failedAt = 0;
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

async function ask(env: Env): Promise<Version | undefined> {
  const askedAt = Date.now();
  lastAskedAt = askedAt;
  try {
    adopt(await readVersion(env), askedAt);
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
  const usable = age < USABLE_FOR && remembered.askedAt > writtenAt && !isOverdue(remembered.version);
  const outage = now - failedAt < USABLE_FOR;
  if (!usable && !outage) return undefined;
  if (now - lastAskedAt >= FRESH_FOR) waitUntil(ask(env));
  return remembered.version;
}

/** Asks D1 and waits. If it fails or hangs, this is the last known version, and on a cold isolate none. */
export async function askForVersion(env: Env, waitUntil: WaitUntil): Promise<Version | undefined> {
  const asking = ask(env);
  waitUntil(asking);
  return withinPatience(asking, () => {
    failedAt = Date.now();
    return rememberedVersion();
  });
}

/** Waits for D1 only so long, where there is another way. */
export function withinPatience<Result>(work: Promise<Result>, otherwise: () => Result): Promise<Result> {
  const { promise: givingUp, resolve } = Promise.withResolvers<Result>();
  const timer = setTimeout(() => resolve(otherwise()), PATIENCE);
  return Promise.race([work, givingUp]).finally(() => clearTimeout(timer));
}
