import { type SQL, sql } from "drizzle-orm";
import { mergeTables } from "#domain/collections.ts";
import { found } from "#domain/errors.ts";
import { mailbox } from "#domain/forms/fields.ts";
import migrations from "#site/migrations.json" with { type: "json" };
import { catchUp } from "#worker/platform/content/catch-up.ts";
import { hasOlderDerivedRows } from "#worker/platform/content/stamps.ts";
import { VERSION_QUERY, type Version, lacksDerivedRows, parseVersion } from "#worker/platform/content/version.ts";
import { atomically, database, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { health } from "#worker/platform/schema/health.ts";
import { UsageError } from "./errors.ts";
import { requireLocalesOfContent } from "./locales-in-use.ts";
import { fromCommands } from "./module.ts";

const REPORT_EVERY = 2500;

const MIGRATIONS: Record<string, string> = migrations;

/** Such a migration drops or moves what the Worker of the release before reads, so `deploy` applies it once that Worker is replaced. */
const waitsForUpload = (name: string) => name.endsWith(".after-upload.sql");

export const knownMigrations = (): string[] => Object.keys(MIGRATIONS).toSorted();

export const MIGRATION_LOG = sql`create table if not exists d1_migrations (id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)`;

/** Such a statement copies what the new Worker needs from its first request on. It runs before each upload, and again with its migration. */
const RUNS_EARLY = "-- Also before the upload.";

const sqlOf = (name: string) => found(MIGRATIONS[name]).split("--> statement-breakpoint");

export const statementsOf = (name: string): SQL[] => [
  ...sqlOf(name).map((statement) => sql.raw(statement)),
  sql`insert into d1_migrations (name) values (${name})`,
];

export async function appliedMigrations({ DB }: Env): Promise<string[]> {
  if (!(await DB.prepare("select 1 from sqlite_master where name = 'd1_migrations'").first())) return [];
  return (await DB.prepare("select name from d1_migrations order by id").all<{ name: string }>()).results.map(
    ({ name }) => name,
  );
}

async function pendingMigrations(env: Env): Promise<string[]> {
  const applied = await appliedMigrations(env);
  if (applied.some((name) => !knownMigrations().includes(name)))
    throw new UsageError("This data is from a newer Offizin. Update Offizin first.");
  return knownMigrations().filter((name) => !applied.includes(name));
}

/** Each migration is one batch, so it is applied whole or not at all. */
export async function applyMigrations(env: Env, wanted = knownMigrations()): Promise<void> {
  for (const name of (await pendingMigrations(env)).filter((one) => wanted.includes(one)))
    await atomically(env, [MIGRATION_LOG, ...statementsOf(name)]);
}

/** Release 0.1 stored an address as it was typed. Where both spellings of one mailbox exist, the second is left for an admin. */
async function respellAddresses(env: Env): Promise<void> {
  for (const table of ["staff", "professionals", ...(await fromCommands("tablesWithAddresses")).flat()]) {
    const rows = await rowsOf<{ email: string }>(
      env,
      sql`select distinct email from ${sql.identifier(table)} where email glob '*[^ -~]*'`,
    );
    for (const { email } of rows.filter((row) => mailbox(row.email) !== row.email)) {
      const [result] = await atomically(env, [
        sql`update or ignore ${sql.identifier(table)} set email = ${mailbox(email)} where email = ${email}`,
      ]);
      if (result?.meta.changes === 0)
        console.log(
          `Among the ${table}, ${email} is the same mailbox as ${mailbox(email)}. Only that one can be used.`,
        );
    }
  }
}

const readVersionRow = async (env: Env) => parseVersion((await rowsOf(env, sql.raw(VERSION_QUERY)))[0]);

async function buildDerivedRows(env: Env, isDue: (version: Version) => boolean): Promise<void> {
  let done = 0;
  const report = (items: number) => {
    if (Math.floor((done + items) / REPORT_EVERY) > Math.floor(done / REPORT_EVERY))
      console.log(`Indexed ${done + items} items …`);
    done += items;
  };
  const version = await readVersionRow(env);
  if (hasOlderDerivedRows(version)) await requireLocalesOfContent(env);
  if (isDue(version)) await catchUp(env, version, Number.POSITIVE_INFINITY, report);
}

/** The table `health` notes each conversion that has ended. No backup has that table, so a restore converts again. */
async function pendingConversions(env: Env) {
  const all = mergeTables([{ "spelling of addresses": respellAddresses }, ...(await fromCommands("conversions"))]);
  const done = await database(env).select({ name: health.name }).from(health);
  return Object.entries(all)
    .map(([name, convert]) => ({ name: `converted ${name}`, convert }))
    .filter(({ name }) => !done.some((row) => row.name === name));
}

/** Whether `migrate` would change anything. */
export async function needsMigrating(env: Env): Promise<boolean> {
  if ((await pendingMigrations(env)).length > 0) return true;
  return hasOlderDerivedRows(await readVersionRow(env)) || (await pendingConversions(env)).length > 0;
}

/** Adds what the new Worker needs, and leaves all that the old one reads as it is. */
export async function migrateBeforeUpload(env: Env): Promise<void> {
  await applyMigrations(
    env,
    knownMigrations().filter((name) => !waitsForUpload(name)),
  );
  const early = (await pendingMigrations(env)).flatMap(sqlOf).filter((statement) => statement.includes(RUNS_EARLY));
  if (early.length > 0)
    await atomically(
      env,
      early.map((statement) => sql.raw(statement)),
    );
  await buildDerivedRows(env, lacksDerivedRows);
}

/** Brings tables, derived rows and data up to date, so that the Worker reads one shape and builds nothing. */
export async function migrate(env: Env): Promise<void> {
  await applyMigrations(env);
  await buildDerivedRows(env, hasOlderDerivedRows);
  for (const { name, convert } of await pendingConversions(env)) {
    await convert?.(env);
    await atomically(env, [database(env).insert(health).values({ name, at: Date.now(), found: true })]);
  }
}
