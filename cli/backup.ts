import { createWriteStream, existsSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { create } from "tar";
import type { Env } from "#worker/platform/env.ts";
import { DERIVED_TABLES } from "#worker/platform/schema/derived.ts";
import { checksum, inScratchFolder, progress, type Manifest } from "./archive.ts";
import { dumpTables } from "./dump.ts";
import { UsageError } from "./errors.ts";
import { appliedMigrations } from "./migrations.ts";
import { withSite } from "./site-access.ts";
import { tableNames } from "./tables.ts";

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
  const names = (await tableNames(env)).filter((name) => !DERIVED_TABLES.includes(name));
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
  await dumpTables(env, names, (name) => join(folder, String(names.indexOf(name))));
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
