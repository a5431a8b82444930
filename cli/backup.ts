import { createWriteStream, existsSync } from "node:fs";
import { access, constants, copyFile, rename, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { create } from "tar";
import type { Env } from "#worker/platform/env.ts";
import { filesLeftOver, isRestoring } from "#worker/platform/restores.ts";
import { DERIVED_TABLES } from "#worker/platform/schema/derived.ts";
import { checksum, type Manifest } from "./archive.ts";
import { dumpTables } from "./dump.ts";
import { UsageError } from "./errors.ts";
import { transfer, fileKeys } from "./files.ts";
import { appliedMigrations } from "./migrations.ts";
import { saying } from "./progress.ts";
import { inScratchFolder, removingAfterwards } from "./scratch.ts";
import { tableNames } from "./tables.ts";
import type { Say } from "./tasks.ts";

/** By key: files that this machine has already. A key's bytes never change. */
type FilesAtHand = Map<string, string>;

async function download(env: Env, key: string, path: string): Promise<boolean> {
  const object = await env.FILES.get(key);
  if (object) await pipeline(object.body as AsyncIterable<Uint8Array>, createWriteStream(path));
  return Boolean(object);
}

async function writeArchive(env: Env, folder: string, file: string, say: Say, atHand: FilesAtHand): Promise<Manifest> {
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

  await saying(
    "Reading the database",
    () => dumpTables(env, names, (name) => join(folder, String(names.indexOf(name)))),
    say,
  );
  for (const [index, name] of names.entries()) manifest.tables.push({ name, ...(await described(index)) });

  const leftOver = new Set(await filesLeftOver(env));
  const keys = (await fileKeys(env)).filter((key) => !leftOver.has(key));
  async function fetchFile({ key, entry }: { key: string; entry: number }): Promise<void> {
    const [path, copy] = [join(folder, String(entry)), atHand.get(key)];
    if (copy) await copyFile(copy, path);
    if (copy || (await download(env, key, path))) manifest.files.push({ key, ...(await described(entry)) });
  }
  await transfer(
    keys.map((key, index) => ({ key, entry: names.length + index })),
    fetchFile,
    say,
  );

  await writeFile(join(folder, "manifest.json"), JSON.stringify(manifest));
  const entries = [...manifest.tables, ...manifest.files].map(({ entry }) => entry);
  // It holds personal data, and only a whole archive gets the name that was asked for.
  const part = `${file}.part`;
  async function pack(): Promise<void> {
    await pipeline(
      create({ cwd: folder, gzip: true, portable: true }, ["manifest.json", ...entries]),
      createWriteStream(part, { mode: 0o600 }),
    );
    await rename(part, file);
  }
  await saying("Packing", () => removingAfterwards(part, pack), say);
  return manifest;
}

export async function backup(env: Env, file: string, say: Say, atHand: FilesAtHand = new Map()): Promise<void> {
  if (existsSync(file)) throw new UsageError(`${file} exists already. Name another file, or remove it first.`);
  const folder = dirname(resolve(file));
  await access(folder, constants.W_OK).catch(() =>
    Promise.reject(new UsageError(`${folder} is no folder that can be written to.`)),
  );
  if (await isRestoring(env))
    throw new UsageError("A restore or an upgrade is under way. Back the site up once that has ended.");
  const { tables, files } = await inScratchFolder((scratch) => writeArchive(env, scratch, file, say, atHand));
  say(`Wrote ${file}: ${tables.length} tables and ${files.length} files.`);
}
