import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { extract } from "tar";
import type { Env } from "#worker/platform/env.ts";
import { isRestoring } from "#worker/platform/restores.ts";
import { checksum, type Manifest, manifestSchema } from "../archive.ts";
import { backup } from "../backup.ts";
import { UsageError } from "../errors.ts";
import { writeSecrets } from "../local/secrets.ts";
import { appliedMigrations, applyMigrations, knownMigrations } from "../migrations.ts";
import { dataFolder } from "../paths.ts";
import { saying } from "../progress.ts";
import { readDeployment } from "../remote/deployment.ts";
import { inScratchFolder } from "../scratch.ts";
import { withSite } from "../site-access.ts";
import { tableNames } from "../tables.ts";
import { type Unpacked, kinshipOf } from "./archived.ts";
import { load, type LoadOptions } from "./load.ts";
import { listRolledBack } from "./rolled-back.ts";
import { requireKindOfSite, forTraining, TRAINING_MARK } from "./training.ts";

async function unpack(file: string, folder: string): Promise<Manifest> {
  if (!existsSync(file)) throw new UsageError(`There is no file ${file}.`);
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
  const manifest = await saying("Checking the archive", read).catch(() => Promise.reject(damaged));
  if (manifest.migrations.some((name) => !knownMigrations().includes(name)))
    throw new UsageError(`${file} is from a newer Offizin. Update Offizin first.`);
  return manifest;
}

/** Backs the site up as it is. Restoring that undoes this restore, and keeps what any restore keeps. */
export async function keepWayBack(env: Env, { folder, manifest }: Unpacked, into = "."): Promise<string> {
  const file = join(into, `before-restore-${new Date().toJSON().slice(0, 19).replaceAll(":", "-")}.tar.gz`);
  await backup(env, file, console.log, new Map(manifest.files.map(({ key, entry }) => [key, join(folder, entry)])));
  console.log(`To undo this restore: npx offizin restore ${file} --remote --replace`);
  return file;
}

export type LoadBackup = (env: Env, isDeployment: boolean, options?: LoadOptions) => Promise<void>;

/** Nothing is touched before the whole archive has been checked. */
export function withArchive<Result>(
  file: string,
  work: (loadInto: LoadBackup, archive: Unpacked) => Promise<Result>,
  { training = false } = {},
): Promise<Result> {
  return inScratchFolder(async (folder) => {
    const whole = { folder, manifest: await unpack(file, folder) };
    const archive = training ? await saying("Leaving out people and secrets", () => forTraining(whole)) : whole;
    const loadInto: LoadBackup = async (env, isDeployment, { alongside = [], beforeLock } = {}) => {
      await requireKindOfSite(env, training);
      await load(env, archive, isDeployment, {
        beforeLock,
        alongside: [...alongside, ...(training ? [TRAINING_MARK] : [])],
      });
    };
    return work(loadInto, archive);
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
  { remote = false, replace, training }: { remote?: boolean; replace?: boolean; training?: boolean },
): Promise<void> {
  if (remote && training && !readDeployment().training)
    throw new UsageError(
      "This deployment is no training copy. In another folder, run npx offizin deploy --from FILE --training.",
    );

  async function restoreInto(env: Env, loadInto: LoadBackup, archive: Unpacked): Promise<void> {
    const hasSite = (await tableNames(env)).length > 0;
    await requireKindOfSite(env, Boolean(training));
    if (
      remote &&
      hasSite &&
      !(await isRestoring(env)) &&
      (await appliedMigrations(env)).length < knownMigrations().length
    )
      throw new UsageError(
        "The deployment is of an older release, which could not read what this one restores. Run npx offizin deploy first.",
      );
    await announce(env, archive);
    if (!replace && hasSite)
      throw new UsageError("There is a site here already. Back it up, then add --replace to overwrite it.");
    if (training && !remote) writeSecrets(dataFolder(), { TRAINING: "true" });
    const hasWayBack = remote && hasSite && !training;
    await loadInto(env, remote, {
      beforeLock: hasWayBack ? () => keepWayBack(env, archive) : undefined,
    });
  }
  await withArchive(file, (loadInto, archive) => withSite(remote, (env) => restoreInto(env, loadInto, archive)), {
    training,
  });
  console.log(training ? `Made a training copy of ${file}. It sends no mail and no webhook.` : `Restored ${file}.`);
}
