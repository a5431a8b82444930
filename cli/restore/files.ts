import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { DAY } from "#domain/time.ts";
import { atomically, jsonTables, type Statement } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { LEFT_OVER_FILES } from "#worker/platform/restores.ts";
import { fileKeys, transfer } from "../files.ts";
import { withRetries } from "../retries.ts";
import type { Unpacked } from "./archived.ts";

// A key's bytes never change. So a file that is there needs no upload, and an upload harms none of the site's.

/** What a restore that does not end has uploaded goes after this. Until then, another try need not upload it again. */
const UPLOADS_STAY = DAY;

const withKeys = (keys: Iterable<string>) => jsonTables(Array.from(keys, (key) => ({ key })));

const toRemove = (keys: Iterable<string>, at: number): Statement[] =>
  withKeys(keys).map((table) => sql`insert or ignore into restore_files select value ->> 'key', ${at} from ${table}`);

const keysOf = ({ manifest }: Unpacked) => new Set(manifest.files.map(({ key }) => key));

/** Uploads the archive's files that the site lacks. Tells the keys that it had before. */
export async function uploadMissing(env: Env, archive: Unpacked): Promise<Set<string>> {
  const [wanted, until] = [keysOf(archive), Date.now() + UPLOADS_STAY];
  const note = (statement: Statement) => withRetries(() => atomically(env, [LEFT_OVER_FILES, statement]));
  // Cron must not remove what an earlier restore has left over, and this one counts on.
  for (const table of withKeys(wanted))
    await note(
      sql`update restore_files set remove_at = max(remove_at, ${until}) where key in (select value ->> 'key' from ${table})`,
    );
  const present = new Set(await fileKeys(env));
  for (const statement of toRemove(wanted.difference(present), until)) await note(statement);
  await transfer(
    archive.manifest.files.filter(({ key }) => !present.has(key)),
    async ({ key, entry }) => env.FILES.put(key, new Uint8Array(await readFile(join(archive.folder, entry)))),
  );
  return present;
}

/** For the batch of the swap: the archive's files are the site's now, and those that it replaces are left over until `removeAt`. */
export function swappingFiles(archive: Unpacked, replaced: string[], removeAt: number): Statement[] {
  const wanted = keysOf(archive);
  return [
    ...withKeys(wanted).map(
      (table) => sql`delete from restore_files where key in (select value ->> 'key' from ${table})`,
    ),
    ...toRemove(new Set(replaced).difference(wanted), removeAt),
  ];
}
