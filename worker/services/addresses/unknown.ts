import { desc, eq, sql } from "drizzle-orm";
import { countedAddress } from "#domain/addresses/unknown.ts";
import type { ListQuery } from "#domain/paging.ts";
import { requirePermission } from "#domain/permissions.ts";
import { MINUTE } from "#domain/time.ts";
import { atomically, containsWords, countUpTo, database } from "#worker/platform/database.ts";
import { logFailure } from "#worker/platform/log.ts";
import { unknownAddresses } from "#worker/platform/schema/content.ts";
import type { AppContext } from "../context.ts";
import { listRows } from "../listing.ts";
import { canBeChecked, linkChecker } from "./link-checker.ts";
import { anyRedirect } from "./redirects.ts";

const MOST_KEPT = 1000;
/** A flood of made-up addresses costs an isolate no more writes than this. */
const WRITES_A_MINUTE = 300;

let written = { since: 0, count: 0 };

/** Counts a visit after it has been answered. */
export function noteUnknown({ env, waitUntil }: AppContext, pathname: string): void {
  const path = countedAddress(pathname);
  const now = Date.now();
  if (now - written.since > MINUTE) written = { since: now, count: 0 };
  if (!path || ++written.count > WRITES_A_MINUTE) return;
  const counting = atomically(env, [
    sql`insert into unknown_addresses (path, count, last_at) values (${path}, 1, ${now})
      on conflict (path) do update set count = count + 1, last_at = ${now}`,
  ]);
  waitUntil(counting.catch((error: unknown) => logFailure("counting an unknown address", error)));
}

/** For cron. A list that new addresses have filled gives up those that were asked for least, and longest ago. */
export async function trimUnknown({ env }: AppContext, now: number): Promise<void> {
  const arrived = sql`select 1 from unknown_addresses where count = 1 and last_at > ${now - 10 * MINUTE}`;
  if ((await countUpTo(env, arrived, 1)) === 0) return;
  await atomically(env, [
    sql`delete from unknown_addresses where rowid in (select rowid from unknown_addresses order by count desc, last_at desc limit -1 offset ${MOST_KEPT})`,
  ]);
}

/** The most wanted first. One that a redirect now takes to something that exists says so. */
export async function listUnknown(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "content:read");
  const { path, count, lastAt } = unknownAddresses;
  const { rows, total } = await listRows(context, unknownAddresses, query, {
    where: containsWords(sql`lower(${path})`, query.q.toLowerCase()),
    sortable: { path, count, lastAt },
    order: [desc(count), desc(lastAt)],
  });
  const targets = await Promise.all(rows.map((row) => anyRedirect(context, row.path)));
  const links = targets.flatMap((to) => (to && canBeChecked(context, to) ? [to] : []));
  const checker = links.length > 0 ? await linkChecker(context, links, "public") : undefined;
  const working = targets.map((to) => (to && checker?.isDead(to) ? undefined : to));
  return { rows: rows.map((row, index) => ({ ...row, to: working[index] })), total };
}

export async function forgetUnknown({ env, viewer }: AppContext, path: string): Promise<void> {
  requirePermission(viewer, "content:write");
  await database(env).delete(unknownAddresses).where(eq(unknownAddresses.path, path));
}
