import { createReadStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { sql } from "drizzle-orm";
import { rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import type { Manifest } from "../archive.ts";
import { tableNames } from "../tables.ts";

/** An archive that has been checked, and lies unpacked in a folder. */
export interface Unpacked {
  folder: string;
  manifest: Manifest;
}

const CHARACTERS_A_BATCH = 500_000;

/** A table's rows, in batches. There are none if the archive is older than the table. */
export async function* archivedRows<Row = object>(
  { folder, manifest }: Unpacked,
  table: string,
): AsyncGenerator<Row[]> {
  const entry = manifest.tables.find(({ name }) => name === table)?.entry;
  if (entry === undefined) return;
  let rows: Row[] = [];
  let characters = 0;
  const input = createReadStream(join(folder, entry));
  try {
    for await (const line of createInterface({ input })) {
      rows.push(JSON.parse(line) as Row);
      characters += line.length;
      if (characters < CHARACTERS_A_BATCH) continue;
      yield rows;
      [rows, characters] = [[], 0];
    }
  } finally {
    input.destroy();
  }
  if (rows.length > 0) yield rows;
}

/** `empty`: there is no site yet. `same`: the archive is an earlier state of this site. */
export type Kinship = "empty" | "same" | "other";

/** A site is known by the first entry of its audit log, which has the millisecond of its making and never changes. */
export async function kinshipOf(env: Env, archive: Unpacked): Promise<Kinship> {
  type AuditLine = { at: number; type: string; id: string };
  if (!(await tableNames(env)).includes("audit")) return "empty";
  const [first] = await rowsOf<AuditLine>(env, sql`select at, type, id from audit order by number limit 1`);
  if (!first) return "empty";
  for await (const [theirs] of archivedRows<AuditLine>(archive, "audit"))
    return theirs?.at === first.at && theirs.type === first.type && theirs.id === first.id ? "same" : "other";
  return "other";
}
