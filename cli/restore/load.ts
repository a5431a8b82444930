import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { DEMO_DOMAIN } from "#domain/derived/leftovers.ts";
import { DAY } from "#domain/time.ts";
import { resetVersion } from "#worker/platform/content/stamps.ts";
import { atomically, jsonTables, rowsOf, type Statement } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { isRestoring, noteRestore } from "#worker/platform/restores.ts";
import { removeStrayFiles } from "#worker/services/media/attachments.ts";
import { progress } from "../archive.ts";
import { fileKeys } from "../backup.ts";
import { whileLocked } from "../lock.ts";
import { MIGRATION_LOG, applyMigrations, knownMigrations, migrate, statementsOf } from "../migrations.ts";
import { guardsOfSwitchedOff } from "../switched-off.ts";
import { tableNames } from "../tables.ts";
import { type Unpacked, archivedRows, kinshipOf } from "./archived.ts";
import { type Kept, nothingKept, whatToKeep } from "./kept.ts";
import { printList } from "./lists.ts";

// An archive is loaded beside the site, and takes its place in one batch. Whenever this is cut short, there is one whole site.

/** As long as D1's Time Travel can bring back the rows that point to them. */
const REPLACED_FILES_STAY = 30 * DAY;

const listOf = (parts: Statement[]) => sql.join(parts, sql`, `);

/** Loads a table's rows into one beside it. Tells the statements that move them over. */
async function loadBeside(env: Env, archive: Unpacked, name: string, renewLockOrFail: Statement): Promise<Statement[]> {
  const beside = sql.identifier(`restore_rows_${name}`);
  let names;
  for await (const rows of archivedRows(archive, name)) {
    const columns = Object.keys(rows[0] ?? {});
    if (!names) {
      names = listOf(columns.map((column) => sql.identifier(column)));
      await atomically(env, [renewLockOrFail, sql`create table ${beside} (${names})`]);
    }
    const values = listOf(columns.map((column) => sql`value ->> ${column}`));
    for (const table of jsonTables(rows))
      await atomically(env, [renewLockOrFail, sql`insert into ${beside} select ${values} from ${table}`]);
  }
  if (!names) return [];
  // Someone who left and came back while the backup was made may stand in it twice. The later row counts.
  return [
    sql`insert or replace into ${sql.identifier(name)} (${names}) select * from ${beside} order by rowid`,
    sql`drop table ${beside}`,
  ];
}

const withKeys = (keys: string[]) => jsonTables(keys.map((key) => ({ key })));

const toRemove = (keys: string[], at: number): Statement[] =>
  withKeys(keys).map((table) => sql`insert or ignore into restore_files select value ->> 'key', ${at} from ${table}`);

/** A key's bytes never change, so the site's own files come to no harm. Tells the statements that swap which ones are left over. */
async function loadFiles(
  env: Env,
  { folder, manifest: { files } }: Unpacked,
  kept: Kept,
  keepReplacedFor: number,
): Promise<Statement[]> {
  const [present, wanted] = [new Set(await fileKeys(env)), new Set(files.map(({ key }) => key))];
  for (const statement of toRemove([...wanted.difference(present)], 0)) await atomically(env, [statement]);
  for (const [index, { key, entry }] of files.entries()) {
    await env.FILES.put(key, new Uint8Array(await readFile(join(folder, entry))));
    progress("Files", index + 1, files.length);
  }
  return [
    ...withKeys([...wanted]).map(
      (table) => sql`delete from restore_files where key in (select value ->> 'key' from ${table})`,
    ),
    ...toRemove(
      [...present.difference(wanted)].filter((key) => !kept.hasFile(key)),
      Date.now() + keepReplacedFor,
    ),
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

/** Rebuilds the tables as they were when the backup was made, fills them, and migrates from there. */
export async function load(env: Env, archive: Unpacked, isDeployment: boolean, alongside: Statement[]): Promise<void> {
  const { manifest } = archive;
  const kinship = await kinshipOf(env, archive);
  // What is kept must have the shape of the tables that it goes into.
  if (kinship === "same" && !(await isRestoring(env))) await applyMigrations(env);
  await whileLocked(env, async (renewLockOrFail) => {
    const kept = kinship === "same" ? await whatToKeep(env, archive) : await nothingKept();
    const swappingFiles = await loadFiles(env, archive, kept, isDeployment ? REPLACED_FILES_STAY : 0);
    console.log("Writing the database …");
    const filling = [];
    for (const { name } of manifest.tables) filling.push(...(await loadBeside(env, archive, name, renewLockOrFail)));

    const later = knownMigrations().filter((name) => !manifest.migrations.includes(name));
    await atomically(env, [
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
      ...swappingFiles,
      ...alongside,
    ]);
    console.log("The backup is in place. Indexing …");
    await migrate(env);
    if (kinship !== "same") return console.log(NOTHING_TO_KEEP[kinship]);
    await removeStrayFiles(env, 0);
    printList("Kept as it was before the restore:", kept.lines);
  });
}
