import { sql } from "drizzle-orm";
import { type ItemKey, TYPE_NAMES, contentType } from "#domain/content-types/index.ts";
import type { Action } from "#domain/content/publication.ts";
import type { Market } from "#domain/locales.ts";
import { itemKeys, knownRevisions } from "#worker/platform/content/items.ts";
import { revisionSql } from "#worker/platform/content/queries.ts";
import type { Release } from "#worker/platform/content/releases.ts";
import { jsonList, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { touchedBase, touchedItems } from "./reach.ts";

// What a market cannot see is published without its approval: a text of a hidden section, an article in a draft issue,
// a product that it lacks. A release may reveal just that. Its approval holds only for what stood there at the time.

const ITEMS_A_STEP = 100;
/** Past this many, an approval is asked for again without looking. */
const MAX_ITEMS = 500;

/** The items published since the last check without a market's approval, each with the revision that the release showed then. */
function publishedPast(env: Env, { id, approvals, checkedAudit }: Release, market: Market) {
  const isApproved = sql`exists (select 1 from releases, json_each(approvals) as approval, json_each(approval.value, '$.markets') as market
    where releases.id = publications.release_id and market.value = ${market})`;
  const approvedAt = approvals.find(({ markets }) => markets.includes(market))?.at ?? null;
  // Nobody writes the types that have no screen and no place on a page, such as a shop's prices.
  const edited = TYPE_NAMES.filter((type) => contentType(type).screens ?? contentType(type).block);
  const approvedRevision = sql`select value ->> 2 from json_each((select revisions from release_events
    where release_id = ${id} and kind = 'approve' and at = ${approvedAt} order by number limit 1)) where value ->> 0 = since.type and value ->> 1 = since.id`;
  const formerRevision = sql`select revision from publications where type = since.type and id = since.id and sequence < first order by sequence desc limit 1`;
  return rowsOf<ItemKey & { number: number | null }>(
    env,
    sql`select type, id, coalesce((${approvedRevision}), (${formerRevision})) as number from (
      select type, id, min(sequence) as first from audit not indexed cross join publications using (type, id, sequence)
      where number > ${checkedAudit} and +type in ${jsonList(edited)} and not ${isApproved} group by type, id limit ${MAX_ITEMS + 1}) as since`,
  );
}

/** Whether one of these markets would now get something through the release that no approver has been shown. */
export async function revealsMore(env: Env, release: Release, markets: readonly Market[]): Promise<boolean> {
  for (const market of release.checkedAudit === null ? [] : markets) {
    const all = await publishedPast(env, release, market);
    if (all.length > MAX_ITEMS) return true;
    for (let start = 0; start < all.length; start += ITEMS_A_STEP) {
      const keys = all.slice(start, start + ITEMS_A_STEP);
      const [revisions, shown] = await Promise.all([
        knownRevisions(
          env,
          keys.flatMap(({ number, ...key }) => (number ? [{ ...key, number }] : [])),
        ),
        rowsOf<ItemKey & { action: Action }>(
          env,
          sql`select type, id, iif(${revisionSql({ release: release.id })} is null, 'withdraw', 'publish') as action from items where (type, id) in ${itemKeys(keys)}`,
        ),
      ]);
      const overlay = {
        release: release.id,
        earlier: { keys, items: revisions.map((one) => ({ ...one, revision: one.number })) },
      };
      const touched = [
        ...(await touchedItems(env, shown, overlay, [market])),
        await touchedBase(env, shown, overlay, [market]),
      ];
      if (touched.some((one) => one.shown.length > 0)) return true;
    }
  }
  return false;
}
