import { and, asc, eq, gt, sql } from "drizzle-orm";
import type { ItemKey } from "#domain/content-types/index.ts";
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

/** Tells the modules of what has been published since the last run. The first run goes back as far as cron may take to start. */
export async function tellOfPublications(context: AppContext): Promise<void> {
  const listeners = await fromServers("afterPublishing");
  if (listeners.length === 0) return;
  const { env } = context;
  const mark = (await readHealth(env, "afterPublishing"))?.found;
  const after = mark && (await rowOf(env, mark));
  const isNew = after ? gt(ROW, after) : gt(at, Date.now() - CRON_SILENCE);
  const rows = (await database(env)
    .select({ type, id, sequence, revision, at })
    .from(publications)
    .where(isNew)
    .orderBy(asc(ROW))
    .limit(AT_ONCE)) as Publication[];
  const last = rows.at(-1);
  if (!last) return;
  for (const listener of listeners) await listener(context, rows);
  await noteHealth(env, "afterPublishing", last);
}
