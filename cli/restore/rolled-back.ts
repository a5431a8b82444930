import { type SQL, sql } from "drizzle-orm";
import { type ItemKey, keyOf } from "#domain/content-types/index.ts";
import { inPages, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { type RestoreRules, fromCommands } from "../module.ts";
import { type Unpacked, archivedRows } from "./archived.ts";
import { keptItemsOf } from "./kept.ts";
import { countRows, printList } from "./lists.ts";

// Tells, before a restore begins, what it will take back.

type Pointers = ItemKey & { head: number; published: number | null; binned: number; changed_at: number };

const OTHERS_NAMED = 30;

async function changedItems(env: Env, archive: Unpacked, rules: RestoreRules[]) {
  const archived = new Map<string, Pointers>();
  for await (const rows of archivedRows<Pointers>(archive, "items"))
    for (const row of rows) archived.set(keyOf(row), row);
  const pages = inPages<Pointers & { position: number }>(5000, (last, size) =>
    rowsOf(
      env,
      sql`select rowid as position, type, id, head, published, binned, changed_at from items where rowid > ${last?.position ?? 0} order by rowid limit ${size}`,
    ),
  );
  const kept = new Set((await rowsOf<ItemKey>(env, keptItemsOf(rules))).map(keyOf));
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

export async function listRolledBack(env: Env, archive: Unpacked): Promise<void> {
  const rules = await fromCommands("restore");
  const changed = await changedItems(env, archive, rules);
  const described = await Promise.all(
    rules.map(async (rule) => [
      ...((await rule.notable?.(
        env,
        changed.map(({ now }) => now),
      )) ?? []),
    ]),
  );
  const names = new Map(described.flat());
  const { notable = [], others = [] } = Object.groupBy(changed, ({ now }) =>
    names.has(keyOf(now)) ? "notable" : "others",
  );
  const since = Date.parse(archive.manifest.createdAt);
  const people = await countRows(env, {
    "Professionals who have registered or changed": sql`professionals where changed_at > ${since}`,
    ...(Object.assign({}, ...rules.map((rule) => rule.rolledBack?.(since))) as Record<string, SQL>),
  });
  const lines = [
    ...notable.map(({ now, before }) => `${names.get(keyOf(now))} (${now.id}): ${effectOn(now, before)}`),
    ...others.slice(0, OTHERS_NAMED).map(({ now, before }) => `${now.type} ${now.id}: ${effectOn(now, before)}`),
    ...(others.length > OTHERS_NAMED ? [`Further items: ${others.length - OTHERS_NAMED}`] : []),
    ...people,
  ];
  printList(`The backup is from ${archive.manifest.createdAt}. Restoring it rolls back:`, lines);
}
