import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { extract } from "tar";
import type { Statement } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { isRestoring } from "#worker/platform/restores.ts";
import { checksum, type Manifest, manifestSchema } from "../archive.ts";
import { UsageError } from "../errors.ts";
import { appliedMigrations, applyMigrations, knownMigrations } from "../migrations.ts";
import { readDeployment } from "../remote/deployment.ts";
import { bookmarkOf } from "../remote/storage.ts";
import { wranglerIn } from "../remote/wrangler.ts";
import { inScratchFolder } from "../scratch.ts";
import { withSite } from "../site-access.ts";
import { tableNames } from "../tables.ts";
import { type Unpacked, kinshipOf } from "./archived.ts";
import { load } from "./load.ts";
import { listRolledBack } from "./rolled-back.ts";

async function unpack(file: string, folder: string): Promise<Manifest> {
  if (!existsSync(file)) throw new UsageError(`There is no file ${file}.`);
  console.log("Checking the archive …");
  const damaged = new UsageError(`${file} is damaged, cut short or no Offizin backup. Nothing was changed.`);
  const read = async () => {
    // tar would stop at its own end mark. Unzipping to the last byte first notices any cut.
    const plain = join(folder, "archive.tar");
    await pipeline(createReadStream(file), createGunzip(), createWriteStream(plain));
    await extract({
      file: plain,
      cwd: folder,
      strict: true,
      filter: (path, entry) => /^(\d+|manifest\.json)$/.test(path) && "type" in entry && entry.type === "File",
    });
    const manifest = manifestSchema.parse(JSON.parse(await readFile(join(folder, "manifest.json"), "utf8")));
    for (const { entry, sha256 } of [...manifest.tables, ...manifest.files])
      if ((await checksum(join(folder, entry))) !== sha256) throw damaged;
    return manifest;
  };
  const manifest = await read().catch(() => Promise.reject(damaged));
  if (manifest.migrations.some((name) => !knownMigrations().includes(name)))
    throw new UsageError(`${file} is from a newer Offizin. Update Offizin first.`);
  return manifest;
}

async function showWayBack(): Promise<void> {
  const { name, account } = readDeployment();
  const bookmark = await inScratchFolder((folder) => bookmarkOf(wranglerIn(folder, account), name));
  console.log(`To undo this within 30 days: npx wrangler d1 time-travel restore ${name} --bookmark=${bookmark}`);
}

/** `alongside` are statements for the batch that puts the content in place. */
export type LoadBackup = (env: Env, isDeployment: boolean, alongside?: Statement[]) => Promise<void>;

/** Nothing is touched before the whole archive has been checked. */
export function withArchive<Result>(
  file: string,
  work: (loadInto: LoadBackup, archive: Unpacked) => Promise<Result>,
): Promise<Result> {
  return inScratchFolder(async (folder) => {
    const archive = { folder, manifest: await unpack(file, folder) };
    return work((env, isDeployment, alongside = []) => load(env, archive, isDeployment, alongside), archive);
  });
}

/** Says what the restore will take away. It does so without --replace too, so that one can look first. */
export async function announce(env: Env, archive: Unpacked): Promise<void> {
  const kinship = await kinshipOf(env, archive);
  if (kinship === "other")
    console.log(
      "The backup is of another site. All that is here will be replaced, even what a restore otherwise keeps.",
    );
  if (kinship !== "same") return;
  await applyMigrations(env);
  await listRolledBack(env, archive);
}

export async function restore(
  file: string,
  { remote = false, replace }: { remote?: boolean; replace?: boolean },
): Promise<void> {
  await withArchive(file, (loadInto, archive) =>
    withSite(remote, async (env) => {
      if (
        remote &&
        (await tableNames(env)).length > 0 &&
        !(await isRestoring(env)) &&
        (await appliedMigrations(env)).length < knownMigrations().length
      )
        throw new UsageError(
          "The deployment is of an older release, which could not read what this one restores. Run npx offizin deploy first.",
        );
      await announce(env, archive);
      if (!replace && (await tableNames(env)).length > 0)
        throw new UsageError("There is a site here already. Back it up, then add --replace to overwrite it.");
      if (remote) await showWayBack();
      await loadInto(env, remote);
    }),
  );
  console.log(`Restored ${file}.`);
}
