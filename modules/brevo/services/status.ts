import { eq, sql } from "drizzle-orm";
import { COUNTED_AHEAD, PAGE_SIZE, requirePermission, SECOND } from "offizin";
import { type AppContext, countUpTo, database } from "offizin/server";
import { brevoQueue, brevoState } from "./schema.ts";
import { syncBrevo } from "./sync.ts";

export async function status({ env, viewer }: AppContext) {
  requirePermission(viewer, "people:manage");
  const db = database(env);
  const [state, waiting, refused] = await Promise.all([
    db.select().from(brevoState).get(),
    countUpTo(env, sql`select 1 from brevo_queue where state = 'due'`, COUNTED_AHEAD + 1),
    db
      .select({ email: brevoQueue.email, error: brevoQueue.error })
      .from(brevoQueue)
      .where(eq(brevoQueue.state, "refused"))
      .limit(PAGE_SIZE),
  ]);
  const { lists = {}, comparing, comparedAt, failure } = state?.progress ?? {};
  return {
    hasKey: !!env.BREVO_API_KEY,
    lists: Object.keys(lists),
    isComparing: !!comparing,
    comparedAt,
    failure,
    waiting,
    refused,
  };
}

/** Cron goes on with what does not fit in one request. */
export async function compareNow(context: AppContext): Promise<void> {
  requirePermission(context.viewer, "people:manage");
  await database(context.env)
    .update(brevoState)
    .set({
      progress: sql`json_set(progress, '$.comparedAt', 0)`,
      pausedUntil: sql`iif(progress ->> 'failure' is null, paused_until, 0)`,
    });
  await syncBrevo(context, Date.now(), 5 * SECOND);
}
