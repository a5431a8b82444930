import { appendFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { getOrInsert } from "#domain/collections.ts";
import { fromManifests } from "#domain/module/manifests.ts";
import { countUpTo } from "#worker/platform/database.ts";
import { type Env } from "#worker/platform/env.ts";
import { mediaKey } from "#worker/platform/files.ts";
import { asLines } from "../dump.ts";
import { UsageError } from "../errors.ts";
import { tableNames } from "../tables.ts";
import { type Unpacked, archivedRows } from "./archived.ts";

// A training copy has a site's content and its history, and nothing of its people. What it leaves out is never uploaded.

/** Only what is named is copied, so a new table stays out until someone has decided. Modules name theirs in their manifests. */
const CONTENT_TABLES = [
  "items",
  "revisions",
  "publications",
  "audit",
  "content_version",
  "import_mappings",
  "releases",
  "release_changes",
  "release_events",
  "approval_reviews",
];

/** JSON's escapes come first, so that the n of a line break is not taken for the start of an address. */
const ESCAPE_OR_ADDRESS = /\\+(?:u[\da-f]{4}|.)|([\p{L}\d._%+'-]{1,64}@(?:[\p{L}\d-]{1,63}\.){1,8}\p{L}{2,24})/giu;

const IS_PICTURE = /\.(png|jpe?g|webp|gif|svg|heic)$/i;

/** Gives each e-mail address in some JSON a made-up one, and the same one each time. */
export function pseudonymiser(): (json: string) => string {
  const known = new Map<string, string>();
  return (json) =>
    json.replace(ESCAPE_OR_ADDRESS, (match, address: string | undefined) =>
      address && !IS_PICTURE.test(address)
        ? getOrInsert(known, address.toLowerCase(), () => `person-${known.size + 1}@training.invalid`)
        : match,
    );
}

type AuditLine = { sequence: number | null; at: number };

/** The log's entries on content. A site is known by the time of its first entry, so moving them makes the copy another site. */
const contentEntries = (rows: AuditLine[]) =>
  rows.filter(({ sequence }) => sequence !== null).map((row) => ({ ...row, at: row.at - 1 }));

export async function forTraining(archive: Unpacked): Promise<Unpacked> {
  const { folder, manifest } = archive;
  const ofModules = Object.entries(fromManifests("tables")).flatMap(([name, { inTrainingCopy }]) =>
    inTrainingCopy ? name : [],
  );
  const withPseudonyms = pseudonymiser();
  const tables = [];
  for (const table of manifest.tables.filter(({ name }) => [...CONTENT_TABLES, ...ofModules].includes(name))) {
    const entry = `${table.entry}-training`;
    await writeFile(join(folder, entry), "");
    for await (const rows of archivedRows<AuditLine>(archive, table.name))
      await appendFile(
        join(folder, entry),
        withPseudonyms(asLines(table.name === "audit" ? contentEntries(rows) : rows)),
      );
    tables.push({ ...table, entry });
  }
  const files = manifest.files.filter(({ key }) => key.startsWith(mediaKey("")));
  return { folder, manifest: { ...manifest, tables, files } };
}

export const TRAINING_MARK = sql`insert into health (name, at, found) values ('training copy', 0, 'null')`;

/** A training copy never takes the place of a real site, nor gets its people. */
export async function requireKindOfSite(env: Env, isForTraining: boolean): Promise<void> {
  const tables = await tableNames(env);
  if (!tables.includes("items") || !(await countUpTo(env, sql`select 1 from items`, 1))) return;
  const isTrainingCopy =
    tables.includes("health") && (await countUpTo(env, sql`select 1 from health where name = 'training copy'`, 1)) > 0;
  if (isTrainingCopy === isForTraining) return;
  throw new UsageError(
    isTrainingCopy
      ? "This site is a training copy. Add --training, or use another site. Nothing was changed."
      : "There is a real site here. A training copy needs an empty OFFIZIN_DATA, or a deployment with a --name of its own. Nothing was changed.",
  );
}
