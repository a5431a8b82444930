import { type SQL, sql } from "drizzle-orm";
import { splitBySize } from "#domain/collections.ts";
import { type ItemKey, keyOf, TYPE_NAMES } from "#domain/content-types/index.ts";
import { derive, type Derived, DERIVED_FORMAT, type Source } from "#domain/derived/derive.ts";
import { isTranslatedAsItem, staleTranslations } from "#domain/derived/translations.ts";
import { MEGABYTE } from "#domain/limits.ts";
import { atomically, jsonList, rowsOf } from "../database.ts";
import type { Env } from "../env.ts";
import { clearDerived, insertDerived } from "./derived-rows.ts";
import { type Revision, revisionsAt } from "./items.ts";
import { stampAllParts, type Version } from "./version.ts";

// Builds the derived rows that are missing: after a migration or a restore, or after a write by an older Worker.

const ITEMS_A_STEP = 200;
const BYTES_A_READ = 3 * MEGABYTE;

interface Pending extends ItemKey {
  position: number;
  head: number;
  published: number | null;
  bytes: number;
}

const lacksSummary = (revision: SQL) => sql`(${revision} is not null and not exists (select 1 from summaries
  where summaries.type = items.type and summaries.id = items.id and revision = ${revision} and format = ${DERIVED_FORMAT}))`;

async function nextPending(env: Env, after: number): Promise<Pending[]> {
  const pending = await rowsOf<Pending>(
    env,
    sql`select rowid as position, type, id, head, published,
        (select octet_length(data) from revisions where revisions.type = items.type and revisions.id = items.id and number = head) as bytes
      from items where rowid > ${after} and +type in ${jsonList(TYPE_NAMES)}
        and (${lacksSummary(sql`items.head`)} or ${lacksSummary(sql`items.published`)})
      order by rowid limit ${ITEMS_A_STEP}`,
  );
  return splitBySize(pending, BYTES_A_READ)[0] ?? [];
}

/** The revisions to read, oldest first. Whether a translation is stale follows from the item's whole history. */
async function* revisionsToRead(env: Env, pending: Pending[]): AsyncGenerator<Revision> {
  const wanted = pending.map(({ type, id, head, published }) => [
    type,
    id,
    isTranslatedAsItem(type) ? 1 : (published ?? head),
    head,
    published,
  ]);
  const sizes = await rowsOf<{ position: number; bytes: number }>(
    env,
    sql`select revisions.rowid as position, octet_length(data) as bytes from json_each(${JSON.stringify(wanted)}) as item
      cross join revisions on revisions.type = item.value ->> 0 and revisions.id = item.value ->> 1 and number between item.value ->> 2 and item.value ->> 3
      where item.value ->> 2 = 1 or number in (item.value ->> 3, item.value ->> 4) order by revisions.type, revisions.id, number`,
  );
  for (const run of splitBySize(sizes, BYTES_A_READ))
    yield* await revisionsAt(
      env,
      run.map(({ position }) => position),
    );
}

async function deriveAll(env: Env, pending: Pending[]): Promise<Derived[]> {
  const pointers = new Map(pending.map((item) => [keyOf(item), [item.head, item.published]]));
  const derived: Derived[] = [];
  let previous: Source | undefined;
  for await (const { number: revision, ...stored } of revisionsToRead(env, pending)) {
    const stale = staleTranslations(stored, previous && keyOf(previous) === keyOf(stored) ? previous : undefined);
    previous = { ...stored, revision, stale };
    if (pointers.get(keyOf(stored))?.includes(revision)) derived.push(derive(previous));
  }
  return derived;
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
    const pending = await nextPending(env, after);
    if (pending.length === 0) {
      await atomically(env, [stampAllParts(seen.id)]);
      return;
    }
    await atomically(env, [...clearDerived(pending), ...insertDerived(await deriveAll(env, pending))]);
    after = pending.at(-1)?.position ?? after;
    onStep?.(pending.length);
  }
}
