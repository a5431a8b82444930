import { lte, or } from "drizzle-orm";
import { isConflict } from "#domain/errors.ts";
import { database } from "../database.ts";
import type { Env } from "../env.ts";
import { items } from "../schema/content.ts";
import { commit, type Commit } from "./commits.ts";
import type { ItemState } from "./items.ts";

/** Logged at the time that was set, since nobody could read the older state after it. */
function dueCommits(item: ItemState, now: number): Commit[] {
  const { publishAt, withdrawAt } = item;
  const next = { ...item, sequence: item.sequence + 1 };
  let state: ItemState;
  if (publishAt !== null && publishAt <= now)
    state = { ...next, published: item.head, publishAt: null, changedAt: publishAt };
  else if (withdrawAt !== null && withdrawAt <= now)
    state = { ...next, published: null, withdrawAt: null, changedAt: withdrawAt };
  else return [];
  return [
    { state, action: state.published ? "publish" : "withdraw", note: "scheduled", publishes: true },
    ...dueCommits(state, now),
  ];
}

/** Publishes and withdraws what is due. Of two callers one wins, and the other finds it done. */
export async function applySchedule(env: Env, now: number): Promise<void> {
  const due = await database(env)
    .select()
    .from(items)
    .where(or(lte(items.publishAt, now), lte(items.withdrawAt, now)));
  try {
    await commit(
      env,
      due.flatMap((item) => dueCommits(item, now)),
    );
  } catch (error) {
    if (!isConflict(error)) throw error;
  }
}
