import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type SQL, sql } from "drizzle-orm";
import { mailbox } from "#domain/forms/fields.ts";
import { catchUp } from "#worker/platform/content/catch-up.ts";
import { lacksDerivedRows, parseVersion, VERSION } from "#worker/platform/content/version.ts";
import { atomically, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { foldSubscribers } from "#worker/services/newsletter/store.ts";
import { UsageError } from "./errors.ts";
import { MIGRATIONS } from "./paths.ts";
import { upgradeDirections } from "./upgrades/directions.ts";
import { upgradeRegister } from "./upgrades/register.ts";
import { hideRareTerms } from "./upgrades/search-terms.ts";

const REPORT_EVERY = 2500;
const MAX_TRIES = 5;

export const knownMigrations = (): string[] =>
  readdirSync(MIGRATIONS)
    .filter((name) => name.endsWith(".sql"))
    .toSorted();

/** The table is the one that `wrangler d1 migrations` keeps, so either can carry on from the other. */
export const MIGRATION_LOG = sql`create table if not exists d1_migrations (id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)`;

export const statementsOf = (name: string): SQL[] => [
  ...readFileSync(join(MIGRATIONS, name), "utf8")
    .split("--> statement-breakpoint")
    .map((statement) => sql.raw(statement)),
  sql`insert into d1_migrations (name) values (${name})`,
];

export async function appliedMigrations({ DB }: Env): Promise<string[]> {
  if (!(await DB.prepare("select 1 from sqlite_master where name = 'd1_migrations'").first())) return [];
  return (await DB.prepare("select name from d1_migrations order by id").all<{ name: string }>()).results.map(
    ({ name }) => name,
  );
}

/** Each migration is one batch, so it is applied whole or not at all. */
export async function applyMigrations(env: Env, wanted = knownMigrations()): Promise<void> {
  const applied = await appliedMigrations(env);
  if (applied.some((name) => !knownMigrations().includes(name)))
    throw new UsageError("This data is from a newer Offizin. Update Offizin first.");

  for (const name of wanted.filter((one) => !applied.includes(one)))
    await atomically(env, [MIGRATION_LOG, ...statementsOf(name)]);
}

/** Release 0.1 stored an address as it was typed. Where both spellings of one mailbox exist, the second is left for an admin. */
async function respellAddresses({ DB }: Env): Promise<void> {
  for (const table of ["staff", "professionals", "subscribers", "enquiries", "reports"]) {
    const { results } = await DB.prepare(`select distinct email from ${table} where email glob '*[^ -~]*'`).all<{
      email: string;
    }>();
    for (const { email } of results.filter((row) => mailbox(row.email) !== row.email)) {
      const { meta } = await DB.prepare(`update or ignore ${table} set email = ? where email = ?`)
        .bind(mailbox(email), email)
        .run();
      if (meta.changes === 0)
        console.log(
          `Among the ${table}, ${email} is the same mailbox as ${mailbox(email)}. Only that one can be used.`,
        );
    }
  }
}

async function buildDerivedRows(env: Env): Promise<void> {
  let done = 0;
  const report = (items: number) => {
    if (Math.floor((done + items) / REPORT_EVERY) > Math.floor(done / REPORT_EVERY))
      console.log(`Indexed ${done + items} items …`);
    done += items;
  };
  // A site that is still served by an older Worker may be written to meanwhile.
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const version = parseVersion((await rowsOf(env, VERSION))[0]);
    if (!lacksDerivedRows(version)) return;
    await catchUp(env, version, Number.POSITIVE_INFINITY, report);
  }
}

/** Brings tables and data up to date, and builds the derived rows that are missing, so that no request has to. */
export async function migrate(env: Env, { oldWorkerServes = false } = {}): Promise<void> {
  await applyMigrations(env);
  await respellAddresses(env);
  await foldSubscribers(env);
  await buildDerivedRows(env);
  await upgradeRegister(env, oldWorkerServes);
  await upgradeDirections(env);
  await hideRareTerms(env);
}
