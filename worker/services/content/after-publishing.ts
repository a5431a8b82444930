import { lte, desc, and, asc, eq, gt, sql } from "drizzle-orm";
import type { ItemKey } from "#domain/content-types/index.ts";
import { MAX_CHANGES } from "#domain/releases/release.ts";
import { fromServers } from "#worker/module/loading.ts";
import { database } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { CRON_SILENCE, type Findings, noteHealth, readHealth } from "#worker/platform/health.ts";
import { publications } from "#worker/platform/schema/content.ts";
import type { AppContext } from "../context.ts";

/** An item that has been published, or withdrawn if it has no `revision`. */
export interface Publication extends ItemKey {
  /** Counts the item's publications, so the three together tell a repeat. */
  sequence: number;
  revision: number | null;
  at: number;
}

const AT_ONCE = 500;
const ROW = sql<number>`rowid`;
const { type, id, sequence, revision, at } = publications;

async function rowOf(env: Env, mark: Findings["afterPublishing"]): Promise<number | undefined> {
  const isMarked = and(eq(type, mark.type), eq(id, mark.id), eq(sequence, mark.sequence));
  return (await database(env).select({ row: ROW }).from(publications).where(isMarked).get())?.row;
}

/** The next publications that modules have not heard of. */
async function untold(env: Env): Promise<Publication[]> {
  const all = () => database(env).select({ type, id, sequence, revision, at, row: ROW }).from(publications);
  const mark = await readHealth(env, "afterPublishing");
  let after = mark && (await rowOf(env, mark.found));
  if (!after) {
    // The first run, or the marked item was the demo's. It goes back as far as cron may take to start.
    const isOld = lte(at, (mark?.at ?? Date.now()) - CRON_SILENCE);
    const start = await all().where(isOld).orderBy(desc(ROW)).limit(1).get();
    if (start) await noteHealth(env, "afterPublishing", start);
    after = start?.row ?? 0;
  }
  return all().where(gt(ROW, after)).orderBy(asc(ROW)).limit(AT_ONCE);
}

/** Tells the modules of what has been published since the last run: as much as the largest release holds, and what has followed it. */
export async function tellOfPublications(context: AppContext): Promise<void> {
  const listeners = await fromServers("afterPublishing");
  if (listeners.length === 0) return;
  for (let told = 0; told <= MAX_CHANGES; told += AT_ONCE) {
    const rows = await untold(context.env);
    const last = rows.at(-1);
    if (!last) return;
    for (const listener of listeners) await listener(context, rows);
    await noteHealth(context.env, "afterPublishing", last);
    if (rows.length < AT_ONCE) return;
  }
}
