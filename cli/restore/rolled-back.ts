import { sql } from "drizzle-orm";
import { type ItemKey, keyOf } from "#domain/content-types/index.ts";
import { DEFAULT_LOCALE } from "#domain/locales.ts";
import { inPages, jsonList, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { type Unpacked, archivedRows } from "./archived.ts";
import { NOTICES_WITH_FILES } from "./kept.ts";
import { countRows, printList } from "./lists.ts";

// Tells, before a restore begins, what it will take back.

type Pointers = ItemKey & { head: number; published: number | null; binned: number; changed_at: number };

const OTHERS_NAMED = 30;

async function changedItems(env: Env, archive: Unpacked) {
  const archived = new Map<string, Pointers>();
  for await (const rows of archivedRows<Pointers>(archive, "items"))
    for (const row of rows) archived.set(keyOf(row), row);
  const pages = inPages<Pointers & { position: number }>(5000, (last, size) =>
    rowsOf(
      env,
      sql`select rowid as position, type, id, head, published, binned, changed_at from items where rowid > ${last?.position ?? 0} order by rowid limit ${size}`,
    ),
  );
  const kept = new Set((await rowsOf<ItemKey>(env, NOTICES_WITH_FILES)).map(keyOf));
  const changed = [];
  for await (const rows of pages)
    for (const now of rows) {
      const before = archived.get(keyOf(now));
      archived.delete(keyOf(now));
      const isSame = before?.changed_at === now.changed_at && before.published === now.published;
      if (!isSame && !kept.has(keyOf(now))) changed.push({ now, before });
    }
  // Only the demo's items are ever deleted.
  for (const before of archived.values())
    if (before.published) changed.push({ now: { ...before, published: null }, before });
  return changed;
}

function effectOn(now: Pointers, before: Pointers | undefined): string {
  if (!before) return "made since, and will be gone";
  if (before.published === now.published) return "its draft goes back";
  if (before.published === null) return "will no longer be published";
  return now.published === null
    ? "withdrawn since, and WILL BE PUBLISHED AGAIN"
    : `back from revision ${now.published} to ${before.published}`;
}

async function medicineNames(env: Env, ids: string[]): Promise<Map<string, string>> {
  const rows = await rowsOf<{ id: string; name: string }>(
    env,
    sql`select id, data ->> ${`$.name."${DEFAULT_LOCALE}"`} as name from revisions where type = 'product' and id in ${jsonList(ids)}
      and exists (select 1 from json_each(data, '$.markets') where value ->> 'status' != 'goods') order by number`,
  );
  return new Map(rows.map(({ id, name }) => [id, name]));
}

export async function listRolledBack(env: Env, archive: Unpacked): Promise<void> {
  const changed = await changedItems(env, archive);
  const productIds = changed.filter(({ now }) => now.type === "product").map(({ now }) => now.id);
  const names = await medicineNames(env, productIds);
  const isMedicine = ({ now }: (typeof changed)[number]) => now.type === "product" && names.has(now.id);
  const others = changed.filter((one) => !isMedicine(one));
  const since = Date.parse(archive.manifest.createdAt);
  const people = await countRows(env, {
    "Professionals who have registered or changed": sql`professionals where changed_at > ${since}`,
    "Newsletter sign-ups": sql`subscribers where requested_at > ${since}`,
    Bookings: sql`bookings where created_at > ${since}`,
  });
  const lines = [
    ...changed
      .filter(isMedicine)
      .map(({ now, before }) => `Medicine ${names.get(now.id)} (${now.id}): ${effectOn(now, before)}`),
    ...others.slice(0, OTHERS_NAMED).map(({ now, before }) => `${now.type} ${now.id}: ${effectOn(now, before)}`),
    ...(others.length > OTHERS_NAMED ? [`Further items: ${others.length - OTHERS_NAMED}`] : []),
    ...people,
  ];
  printList(`The backup is from ${archive.manifest.createdAt}. Restoring it rolls back:`, lines);
}
