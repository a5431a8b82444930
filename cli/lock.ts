import type { D1PreparedStatement } from "@cloudflare/workers-types";
import { type SQL, sql } from "drizzle-orm";
import { found } from "#domain/errors.ts";
import { MINUTE, SECOND } from "#domain/time.ts";
import { prepare } from "#worker/platform/database.ts";
import { atomically, RESTORING, type Statement } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { LEFT_OVER_FILES, clearAfterRestore, IS_LOCKED, isRestoring } from "#worker/platform/restores.ts";
import { DERIVED_TABLES } from "#worker/platform/schema/derived.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { UsageError } from "./errors.ts";
import { withRetries, once } from "./retries.ts";
import { tableNames } from "./tables.ts";

const HOLDS_FOR = 3 * MINUTE;
const RENEWED_EVERY = 20 * SECOND;

/** By the database's clock, which the triggers read too. */
const UNTIL = sql`unixepoch() * 1000 + ${HOLDS_FOR}`;

/** In the database itself, so that they stop every writer: cron, a request under way, and a Worker of any release. */
const refusingWrites = (table: string) =>
  ["insert", "update", "delete"].map((change) =>
    sql.raw(`create trigger "restore_${change}_${table}" before ${change} on "${table}" when ${IS_LOCKED}
      BEGIN select raise(abort, '${RESTORING}'); END`),
  );

/** Publishing is a write too. A reader who found a release due would fail, so it is put off while the lock holds. */
const PUT_OFF_RELEASES = sql`update content_version set next_change_at = max(next_change_at, ${UNTIL})`;
const LOOK_FOR_DUE_RELEASES = sql`update content_version set next_change_at = 1 where next_change_at is not null`;

/** The same bindings, with batches that pass the lock. Each is one transaction, so nobody else finds the lock open. */
function withLockBypass(env: Env, renewLockOrFail: Statement): Env {
  const [open, close] = [sql`update restore_lock set until = 0`, renewLockOrFail].map((statement) =>
    prepare(env, statement),
  );
  const DB = {
    prepare: (query: string) => env.DB.prepare(query),
    batch: async (statements: D1PreparedStatement[]) =>
      (await env.DB.batch([found(open), ...statements, found(close)])).slice(1, -1),
  };
  // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- Our queries use no other method.
  return { ...env, DB: DB as Env["DB"] };
}

/** Rejects the writes of whichever Worker is serving, to derived rows too, while `work` writes through the bindings that it is given. Visitors read on. */
export function whileUpgrading(env: Env, work: (env: Env) => Promise<void>): Promise<void> {
  return whileLocked(
    env,
    async (renewLockOrFail) => {
      const own = withLockBypass(env, renewLockOrFail);
      const putOff = () => atomically(own, [PUT_OFF_RELEASES]);
      await putOff();
      const renewing = setInterval(() => void putOff().catch(() => {}), RENEWED_EVERY);
      try {
        await work(own);
      } finally {
        clearInterval(renewing);
        await atomically(own, [LOOK_FOR_DUE_RELEASES]).catch(() => {});
      }
    },
    ["summaries"],
  );
}

export async function requireUnlocked(env: Env): Promise<void> {
  if (await isRestoring(env))
    throw new UsageError("A restore or an upgrade is under way. If it was interrupted, try again in three minutes.");
}

/** Blocks cron and all writes during the work. Derived tables stay writable unless `derived` lists them. `renewLockOrFail` breaks a NOT NULL constraint if someone else has the lock. */
export async function whileLocked(
  env: Env,
  work: (renewLockOrFail: Statement) => Promise<void>,
  derived: string[] = [],
): Promise<void> {
  await requireUnlocked(env);
  await withRetries(() => clearAfterRestore(env));
  const holder = randomId();
  const tables = (await tableNames(env)).filter((name) => derived.includes(name) || !DERIVED_TABLES.includes(name));
  await once(
    env,
    [
      sql`create table restore_lock (holder text not null, until integer not null)`,
      sql`insert into restore_lock values (${holder}, ${UNTIL})`,
      LEFT_OVER_FILES,
      ...tables.flatMap(refusingWrites),
    ],
    sql`select 1 from restore_lock where holder = ${holder}`,
  );

  // Failures are ignored: `renewLockOrFail` detects a lost lock, and the next renewal tries again.
  const holdUntil = (time: SQL) =>
    withRetries(() => atomically(env, [sql`update restore_lock set until = ${time} where holder = ${holder}`])).catch(
      () => {},
    );
  const renewing = setInterval(() => void holdUntil(UNTIL), RENEWED_EVERY);
  try {
    await work(sql`update restore_lock set until = iif(holder = ${holder}, ${UNTIL}, null)`);
  } finally {
    clearInterval(renewing);
    await holdUntil(sql`0`);
    if (!(await isRestoring(env))) await withRetries(() => clearAfterRestore(env));
  }
}
