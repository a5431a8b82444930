import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "#worker/platform/env.ts";
import { UsageError } from "./errors.ts";
import { MIGRATIONS } from "./paths.ts";

export const knownMigrations = (): string[] =>
  readdirSync(MIGRATIONS)
    .filter((name) => name.endsWith(".sql"))
    .toSorted();

/** The table is the one that `wrangler d1 migrations` keeps, so either can carry on from the other. */
export async function appliedMigrations({ DB }: Env): Promise<string[]> {
  await DB.prepare(
    "create table if not exists d1_migrations (id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)",
  ).run();
  return (await DB.prepare("select name from d1_migrations order by id").all<{ name: string }>()).results.map(
    ({ name }) => name,
  );
}

/** Each migration is one batch, so it is applied whole or not at all. */
export async function migrate(env: Env, wanted = knownMigrations()): Promise<void> {
  const applied = await appliedMigrations(env);
  if (applied.some((name) => !knownMigrations().includes(name)))
    throw new UsageError("This data is from a newer Offizin. Update Offizin first.");

  for (const name of wanted.filter((one) => !applied.includes(one))) {
    const statements = readFileSync(join(MIGRATIONS, name), "utf8").split("--> statement-breakpoint");
    await env.DB.batch([
      ...statements.map((statement) => env.DB.prepare(statement)),
      env.DB.prepare("insert into d1_migrations (name) values (?)").bind(name),
    ]);
  }
}
