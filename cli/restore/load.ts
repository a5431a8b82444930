import { sql } from "drizzle-orm";
import { DEMO_DOMAIN } from "#domain/derived/leftovers.ts";
import { DAY } from "#domain/time.ts";
import { resetVersion } from "#worker/platform/content/stamps.ts";
import { atomically, jsonTables, rowsOf, type Statement } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { noteRestore } from "#worker/platform/restores.ts";
import { removeStrayFiles } from "#worker/services/media/attachments.ts";
import { requireUnlocked, whileLocked } from "../lock.ts";
import { MIGRATION_LOG, applyMigrations, knownMigrations, migrate, statementsOf } from "../migrations.ts";
import { saying, counting } from "../progress.ts";
import { withRetries, once } from "../retries.ts";
import { guardsOfSwitchedOff } from "../switched-off.ts";
import { tableNames } from "../tables.ts";
import { type Unpacked, archivedRows, kinshipOf } from "./archived.ts";
import { uploadMissing, swappingFiles } from "./files.ts";
import { nothingKept, whatToKeep } from "./kept.ts";
import { printList } from "./lists.ts";

// An archive is loaded beside the site, and takes its place in one batch. Whenever this is cut short, there is one whole site.

/** As long as D1's Time Travel can bring back the rows that point to them. */
const REPLACED_FILES_STAY = 30 * DAY;

const listOf = (parts: Statement[]) => sql.join(parts, sql`, `);

/** Loads a table's rows into one beside it. Tells the statements that move them over. */
async function loadBeside(env: Env, archive: Unpacked, name: string, renewLockOrFail: Statement): Promise<Statement[]> {
  const beside = sql.identifier(`restore_rows_${name}`);
  const send = (statement: Statement) => withRetries(() => atomically(env, [renewLockOrFail, statement]));
  let names;
  let position = 0;
  for await (const rows of archivedRows(archive, name)) {
    const columns = Object.keys(rows[0] ?? {});
    if (!names) {
      names = listOf(columns.map((column) => sql.identifier(column)));
      await send(sql`create table if not exists ${beside} (${names})`);
    }
    const values = listOf(columns.map((column) => sql`value ->> ${column}`));
    // Each row has its place, so a batch that is sent again adds none twice.
    const placed = rows.map((row) => ({ ...row, rowid: ++position }));
    for (const table of jsonTables(placed))
      await send(
        sql`insert or replace into ${beside} (rowid, ${names}) select value ->> 'rowid', ${values} from ${table}`,
      );
  }
  if (!names) return [];
  // Someone who left and came back while the backup was made may stand in it twice. The later row counts.
  return [
    sql`insert or replace into ${sql.identifier(name)} (${names}) select * from ${beside} order by rowid`,
    sql`drop table ${beside}`,
  ];
}

async function droppingAll(env: Env): Promise<Statement[]> {
  const views = await rowsOf<{ name: string }>(env, sql`select name from sqlite_master where type = 'view'`);
  return [
    ...views.map(({ name }) => sql`drop view ${sql.identifier(name)}`),
    ...[...(await tableNames(env)), "d1_migrations"].map((name) => sql`drop table if exists ${sql.identifier(name)}`),
  ];
}

const WITHOUT_DEMO_ACCOUNTS = ["staff", "professionals"].map(
  (table) => sql`delete from ${sql.identifier(table)} where email like ${`%${DEMO_DOMAIN}`}`,
);

const NOTHING_TO_KEEP = {
  empty:
    "There was no site here, so there was nothing to keep. Redo what has happened since the backup: recalls, reports and erasures first.",
  other: "The backup is of another site, so nothing of this one was kept.",
};

export interface LoadOptions {
  /** Statements for the batch that puts the content in place. */
  alongside?: Statement[];
  /** Runs once the files are uploaded, and before writes are held. */
  beforeLock?: (() => Promise<unknown>) | undefined;
}

/** Rebuilds the tables as they were when the backup was made, fills them, and migrates from there. */
export async function load(
  env: Env,
  archive: Unpacked,
  isDeployment: boolean,
  { alongside = [], beforeLock }: LoadOptions = {},
): Promise<void> {
  const { manifest } = archive;
  await requireUnlocked(env);
  const kinship = await kinshipOf(env, archive);
  // What is kept must have the shape of the tables that it goes into.
  if (kinship === "same") await withRetries(() => applyMigrations(env));
  await uploadMissing(env, archive);
  await beforeLock?.();
  await whileLocked(env, async (renewLockOrFail) => {
    const kept = kinship === "same" ? await whatToKeep(env, archive) : await nothingKept();
    // Cron may have removed a file since the upload.
    const replaced = [...(await uploadMissing(env, archive))].filter((key) => !kept.hasFile(key));
    console.log("Writing the database. Until that has ended, visitors can read and nobody can save …");
    const count = counting("Tables", manifest.tables.length);
    const filling = [];
    for (const { name } of manifest.tables) {
      filling.push(...(await loadBeside(env, archive, name, renewLockOrFail)));
      count();
    }

    const later = knownMigrations().filter((name) => !manifest.migrations.includes(name));
    const swap = [
      renewLockOrFail,
      ...kept.before,
      ...(await droppingAll(env)),
      MIGRATION_LOG,
      ...manifest.migrations.flatMap(statementsOf),
      ...filling,
      ...later.flatMap(statementsOf),

      ...kept.after,
      ...(isDeployment ? WITHOUT_DEMO_ACCOUNTS : []),
      ...guardsOfSwitchedOff(),
      noteRestore(manifest.createdAt),
      resetVersion(),
      ...swappingFiles(archive, replaced, Date.now() + (isDeployment ? REPLACED_FILES_STAY : 0)),
      ...alongside,
      // It goes with the lock.
      sql`create table restore_done as select 1`,
    ];
    await once(env, swap, sql`select 1 from restore_done`);
    await saying("The backup is in place. Indexing", () => withRetries(() => migrate(env)));
    if (kinship !== "same") return console.log(NOTHING_TO_KEEP[kinship]);
    await withRetries(() => removeStrayFiles(env, 0));
    printList("Kept as it was before the restore:", kept.lines);
  });
}
