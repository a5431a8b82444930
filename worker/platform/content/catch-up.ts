import { sql } from "drizzle-orm";
import { getOrInsert, splitBySize } from "#domain/collections.ts";
import { contentType, type ItemKey, keyOf, TYPE_NAMES } from "#domain/content-types/index.ts";
import { derive, type Derived, type Source } from "#domain/derived/derive.ts";
import { MEGABYTE } from "#domain/limits.ts";
import { isTranslatedAsItem } from "#domain/translation/fields.ts";
import { staleTranslations } from "#domain/translation/staleness.ts";
import { atomically, jsonList, rowsOf, type Statement } from "../database.ts";
import type { Env } from "../env.ts";
import { clearDerived, insertBlocks, insertDerived } from "./derived-rows.ts";
import { type Revision, revisionsAt } from "./items.ts";
import { ROW_FORMAT, stampAllParts } from "./stamps.ts";
import { type Version } from "./version.ts";

// Builds the derived rows that are missing: after an upgrade or a restore.

const ITEMS_A_STEP = 200;
const BYTES_A_READ = 3 * MEGABYTE;

interface Lacking extends ItemKey {
  position: number;
  /** The JSON list of the revisions that the item and the waiting releases point to. */
  numbers: string;
  bytes: number;
}

const LIVE_REVISIONS = sql`select items.head as number union select items.published where items.published
  union select revision from release_changes as change where waits and change.type = items.type and change.id = items.id and revision`;

async function nextLacking(env: Env, after: number): Promise<Lacking[]> {
  const lacking = await rowsOf<Lacking>(
    env,
    sql`select rowid as position, type, id, (select json_group_array(number) from (${LIVE_REVISIONS})) as numbers,
      (select octet_length(data) from revisions where revisions.type = items.type and revisions.id = items.id and number = head) as bytes
      from items where rowid > ${after} and +type in ${jsonList(TYPE_NAMES)} and exists (select 1 from (${LIVE_REVISIONS}) as live
        where not exists (select 1 from summaries
        where summaries.type = items.type and summaries.id = items.id and revision = live.number and format = ${ROW_FORMAT}))
      order by rowid limit ${ITEMS_A_STEP}`,
  );
  return splitBySize(lacking, BYTES_A_READ)[0] ?? [];
}

const numbersOf = ({ numbers }: Lacking) => JSON.parse(numbers) as number[];

/** The revisions to read, oldest first. Stale translations and a page's former blocks follow from the whole history. */
async function* revisionsToRead(env: Env, lacking: Lacking[]): AsyncGenerator<Revision> {
  const wanted = lacking.flatMap((item) =>
    isTranslatedAsItem(item.type)
      ? [[item.type, item.id, 1, Number.MAX_SAFE_INTEGER]]
      : numbersOf(item).map((number) => [item.type, item.id, number, number]),
  );
  const sizes = await rowsOf<{ position: number; bytes: number }>(
    env,
    sql`select revisions.rowid as position, octet_length(data) as bytes from json_each(${JSON.stringify(wanted)}) as item
      cross join revisions on revisions.type = item.value ->> 0 and revisions.id = item.value ->> 1 and number between item.value ->> 2 and item.value ->> 3
      order by revisions.type, revisions.id, number`,
  );
  for (const run of splitBySize(sizes, BYTES_A_READ))
    yield* await revisionsAt(
      env,
      run.map(({ position }) => position),
    );
}

async function deriveAll(env: Env, lacking: Lacking[]): Promise<Statement[]> {
  const live = new Map(lacking.map((item) => [keyOf(item), numbersOf(item)]));
  const derived: Derived[] = [];
  const blocks = new Map<string, Set<string>>();
  let previous: Source | undefined;
  for await (const { number: revision, ...stored } of revisionsToRead(env, lacking)) {
    const stale = staleTranslations(stored, previous && keyOf(previous) === keyOf(stored) ? previous : undefined);
    previous = { ...stored, revision, stale };
    if (live.get(keyOf(stored))?.includes(revision)) derived.push(derive(previous));
    for (const block of contentType(stored.type).blocks?.(stored.id, stored.data) ?? [])
      getOrInsert(blocks, stored.id, () => new Set()).add(block);
  }
  return [...insertDerived(derived), ...insertBlocks([...blocks].map(([id, ofPage]) => ({ id, blocks: [...ofPage] })))];
}

/**
 * Works until all rows are there, or for `maxSteps`. It can be cut short and run by several at once: each step is
 * one batch, and the last one holds only if nobody has written since `seen` was read.
 */
export async function catchUp(
  env: Env,
  seen: Version,
  maxSteps: number,
  onStep?: (items: number) => void,
): Promise<void> {
  for (let step = 0, after = 0; step < maxSteps; step++) {
    const lacking = await nextLacking(env, after);
    if (lacking.length === 0) {
      await atomically(env, [stampAllParts(seen.id)]);
      return;
    }
    await atomically(env, [...clearDerived(lacking), ...(await deriveAll(env, lacking))]);
    after = lacking.at(-1)?.position ?? after;
    onStep?.(lacking.length);
  }
}
