import { createWriteStream, existsSync } from "node:fs";
import { appendFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { create } from "tar";
import type { Env } from "#worker/platform/env.ts";
import { checksum, inScratchFolder, progress, type Manifest } from "./archive.ts";
import { UsageError } from "./errors.ts";
import { appliedMigrations } from "./migrations.ts";
import { withSite } from "./site-access.ts";
import { tableNames } from "./tables.ts";

const ROWS_A_QUERY = 500;
/** These only grow, so they can be read in pages, up to where they stood when the rest was read. */
const LOGS = ["revisions", "publications", "audit"];

/** JSON lets Unicode's own line separators stand, and a reader of lines would break there. */
const asLines = (rows: unknown[]) =>
  rows
    .map((row) => `${JSON.stringify(row).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`)
    .join("");

/** One batch reads everything that can change, so the backup shows one moment even while the site is in use. */
async function dumpTables(env: Env, pathOf: (name: string) => string): Promise<void> {
  const names = await tableNames(env);
  const query = (name: string) =>
    LOGS.includes(name) ? `select max(rowid) as last from ${name}` : `select * from ${name}`;
  const answers = await env.DB.batch<{ last?: number }>(names.map((name) => env.DB.prepare(query(name))));

  for (const [index, name] of names.entries()) {
    const rows = answers[index]?.results ?? [];
    await writeFile(pathOf(name), LOGS.includes(name) ? "" : asLines(rows));
    const last = LOGS.includes(name) ? (rows[0]?.last ?? 0) : 0;
    for (let from = 0; from < last; from += ROWS_A_QUERY) {
      const page = await env.DB.prepare(`select * from ${name} where rowid > ? and rowid <= ?`)
        .bind(from, Math.min(from + ROWS_A_QUERY, last))
        .all();
      await appendFile(pathOf(name), asLines(page.results));
    }
  }
}

export async function fileKeys({ FILES }: Env): Promise<string[]> {
  const keys: string[] = [];
  for (let cursor: string | undefined, more = true; more;) {
    const page = await FILES.list({ cursor });
    keys.push(...page.objects.map(({ key }) => key));
    more = page.truncated;
    cursor = page.truncated ? page.cursor : undefined;
  }
  return keys;
}

async function writeArchive(env: Env, folder: string, file: string): Promise<Manifest> {
  const names = await tableNames(env);
  if (names.length === 0)
    throw new UsageError("There is no site here to back up. Is OFFIZIN_DATA set to the right folder?");
  const manifest: Manifest = {
    format: 1,
    createdAt: new Date().toJSON(),
    migrations: await appliedMigrations(env),
    tables: [],
    files: [],
  };
  const described = async (entry: number) => ({
    entry: String(entry),
    sha256: await checksum(join(folder, String(entry))),
  });

  console.log("Reading the database …");
  await dumpTables(env, (name) => join(folder, String(names.indexOf(name))));
  for (const [index, name] of names.entries()) manifest.tables.push({ name, ...(await described(index)) });

  const keys = await fileKeys(env);
  for (const [index, key] of keys.entries()) {
    const object = await env.FILES.get(key);
    if (!object) continue;
    await pipeline(
      object.body as AsyncIterable<Uint8Array>,
      createWriteStream(join(folder, String(names.length + index))),
    );
    manifest.files.push({ key, ...(await described(names.length + index)) });
    progress("Files", index + 1, keys.length);
  }

  await writeFile(join(folder, "manifest.json"), JSON.stringify(manifest));
  const entries = [...manifest.tables, ...manifest.files].map(({ entry }) => entry);
  // It holds personal data, and only a whole archive gets the name that was asked for.
  await pipeline(
    create({ cwd: folder, gzip: true, portable: true }, ["manifest.json", ...entries]),
    createWriteStream(`${file}.part`, { mode: 0o600 }),
  );
  await rename(`${file}.part`, file);
  return manifest;
}

export async function backup(file: string, { remote }: { remote?: boolean }): Promise<void> {
  if (existsSync(file)) throw new UsageError(`${file} exists already. Name another file, or remove it first.`);
  const { tables, files } = await withSite(remote, (env) =>
    inScratchFolder((folder) => writeArchive(env, folder, file)),
  );
  console.log(`Wrote ${file}: ${tables.length} tables and ${files.length} files.`);
}
