import { sql } from "drizzle-orm";
import { type Statement, atomically, countUpTo, jsonList, rowsOf } from "./database.ts";
import type { Env } from "./env.ts";

// A restore works in tables and triggers whose names begin with `restore_`. No migration makes them: they must be
// there in a database of any release, and outlast its other tables.

/** An upgrade takes this lock too. The command keeps renewing it, so it expires soon after a crash. */
export const IS_LOCKED = "(select until from restore_lock) > unixepoch() * 1000";

export const LEFT_OVER_FILES = sql`create table if not exists restore_files (key text primary key, remove_at integer not null)`;

const FILES_A_STEP = 500;

/** Cron asks this each minute, and unlike a look at `sqlite_master` it reads no rows. */
const exists = async (env: Env, table: "restore_lock" | "restore_files") =>
  (await rowsOf(env, sql.raw(`pragma table_info(${table})`))).length > 0;

export async function isRestoring(env: Env): Promise<boolean> {
  if (!(await exists(env, "restore_lock"))) return false;
  return (await rowsOf(env, sql`select 1 where ${sql.raw(IS_LOCKED)}`)).length > 0;
}

/** Files in R2 that wait to be deleted: those of a restore that has not ended, and those that one has replaced. */
export async function filesLeftOver(env: Env, dueBy = Number.MAX_SAFE_INTEGER): Promise<string[]> {
  if (!(await exists(env, "restore_files"))) return [];
  const rows = await rowsOf<{ key: string }>(env, sql`select key from restore_files where remove_at <= ${dueBy}`);
  return rows.map(({ key }) => key);
}

/** Lifts the lock, even one that is held, and removes a restore's tables and those of its files that are due. Tells whether there was a lock. */
export async function clearAfterRestore(env: Env, now = Date.now()): Promise<boolean> {
  if (!(await exists(env, "restore_files"))) return false;
  const dropped = await rowsOf<{ type: string; name: string }>(
    env,
    sql`select type, name from sqlite_master where name glob 'restore_*' and type != 'index' and name != 'restore_files'`,
  );
  if (dropped.length > 0)
    await atomically(
      env,
      dropped.map(({ type, name }) => sql`drop ${sql.raw(type)} if exists ${sql.identifier(name)}`),
    );
  for (const keys = await filesLeftOver(env, now); keys.length > 0;) {
    const step = keys.splice(0, FILES_A_STEP);
    await env.FILES.delete(step);
    await atomically(env, [sql`delete from restore_files where key in ${jsonList(step)}`]);
  }
  if (!(await countUpTo(env, sql`select 1 from restore_files`, 1)))
    await atomically(env, [sql`drop table restore_files`]);
  return dropped.length > 0;
}

/** Its entry in the audit log names when the backup was made. */
export const noteRestore = (backupMadeAt: string): Statement =>
  sql`insert into audit (at, author, action, type, id) values (${Date.now()}, 'command line', 'restore backup', 'backup', ${backupMadeAt})`;

/** The periods whose history a restore has erased, the latest first. */
export async function lostPeriods(env: Env): Promise<{ from: number; to: number }[]> {
  const restores = await rowsOf<{ id: string; at: number }>(
    env,
    sql`select id, at from audit where action = 'restore backup' order by at desc`,
  );
  const periods: { from: number; to: number }[] = [];
  // Leaves out a restore that a later one has undone.
  for (const { id, at } of restores)
    if (at < (periods.at(-1)?.from ?? Infinity)) periods.push({ from: Date.parse(id), to: at });
  return periods;
}
