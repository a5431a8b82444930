import { createWriteStream, existsSync } from "node:fs";
import { access, constants } from "node:fs/promises";
import { rename, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { create } from "tar";
import type { Env } from "#worker/platform/env.ts";
import { filesLeftOver, isRestoring } from "#worker/platform/restores.ts";
import { DERIVED_TABLES } from "#worker/platform/schema/derived.ts";
import { checksum, progress, type Manifest } from "./archive.ts";
import { dumpTables } from "./dump.ts";
import { UsageError } from "./errors.ts";
import { appliedMigrations } from "./migrations.ts";
import { inScratchFolder, removingAfterwards } from "./scratch.ts";
import { tableNames } from "./tables.ts";
import type { Say } from "./tasks.ts";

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

async function writeArchive(env: Env, folder: string, file: string, say: Say): Promise<Manifest> {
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

  say("Reading the database …");
  await dumpTables(env, names, (name) => join(folder, String(names.indexOf(name))));
  for (const [index, name] of names.entries()) manifest.tables.push({ name, ...(await described(index)) });

  const leftOver = new Set(await filesLeftOver(env));
  const keys = (await fileKeys(env)).filter((key) => !leftOver.has(key));
  for (const [index, key] of keys.entries()) {
    const object = await env.FILES.get(key);
    if (!object) continue;
    await pipeline(
      object.body as AsyncIterable<Uint8Array>,
      createWriteStream(join(folder, String(names.length + index))),
    );
    manifest.files.push({ key, ...(await described(names.length + index)) });
    progress("Files", index + 1, keys.length, say);
  }

  await writeFile(join(folder, "manifest.json"), JSON.stringify(manifest));
  const entries = [...manifest.tables, ...manifest.files].map(({ entry }) => entry);
  // It holds personal data, and only a whole archive gets the name that was asked for.
  const part = `${file}.part`;
  await removingAfterwards(part, async () => {
    await pipeline(
      create({ cwd: folder, gzip: true, portable: true }, ["manifest.json", ...entries]),
      createWriteStream(part, { mode: 0o600 }),
    );
    await rename(part, file);
  });
  return manifest;
}

export async function backup(env: Env, file: string, say: Say): Promise<void> {
  if (existsSync(file)) throw new UsageError(`${file} exists already. Name another file, or remove it first.`);
  const folder = dirname(resolve(file));
  await access(folder, constants.W_OK).catch(() =>
    Promise.reject(new UsageError(`${folder} is no folder that can be written to.`)),
  );
  if (await isRestoring(env))
    throw new UsageError("A restore or an upgrade is under way. Back the site up once that has ended.");
  const { tables, files } = await inScratchFolder((scratch) => writeArchive(env, scratch, file, say));
  say(`Wrote ${file}: ${tables.length} tables and ${files.length} files.`);
}
