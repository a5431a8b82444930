import { type SQL, sql } from "drizzle-orm";
import { unavailable } from "#domain/errors.ts";
import type { Market } from "#domain/locales.ts";
import { atomically } from "../database.ts";
import type { Env } from "../env.ts";
import { catchUp } from "./catch-up.ts";
import { applySchedule } from "./schedule.ts";
import { SIGNED_OFF, type SignOff } from "./sign-off.ts";
import { hasDueRelease, lacksDerivedRows, parseVersion, VERSION_QUERY, type Version } from "./version.ts";

/** A step takes about fifteen of the 1,000 queries that D1 allows an invocation. */
const STEPS_AN_INVOCATION = 15;

/**
 * Reads the version and some queries in one batch. If a scheduled change is due or derived rows are missing, it sees
 * to that first. What it cannot finish is unavailable, since a part of the site would be a wrong site.
 */
export async function readWithVersion(
  env: Env,
  queries: readonly SQL[],
): Promise<{ version: Version; results: unknown[][] }> {
  const read = async () => {
    const [first, ...rest] = await atomically(env, [sql.raw(VERSION_QUERY), ...queries]);
    return { version: parseVersion(first?.results[0]), results: rest.map(({ results }) => results) };
  };
  let answer = await read();
  if (lacksDerivedRows(answer.version)) {
    await catchUp(env, answer.version, STEPS_AN_INVOCATION);
    answer = await read();
    if (lacksDerivedRows(answer.version)) throw unavailable(new Error("The derived rows are still being built"));
  }
  if (!hasDueRelease(answer.version)) return answer;
  await applySchedule(env, Date.now());
  return read();
}

export async function readVersion(env: Env): Promise<Version> {
  return (await readWithVersion(env, [])).version;
}

export async function readSignOff(env: Env): Promise<SignOff> {
  const { version, results } = await readWithVersion(env, [SIGNED_OFF]);
  return { markets: (results[0] as { id: Market }[]).map(({ id }) => id), version: version.id };
}
