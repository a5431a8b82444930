import { desc, type SQL, sql } from "drizzle-orm";
import { own } from "#domain/collections.ts";
import type { Market } from "#domain/locales.ts";
import type { ListQuery } from "#domain/paging.ts";
import { approvedMarkets, can, requirePermission, type Viewer } from "#domain/permissions.ts";
import { type ReleaseName, isOverdue } from "#domain/releases/release.ts";
import { readSignOff } from "#worker/platform/content/current.ts";
import { IS_DRAFT, IS_WAITING } from "#worker/platform/content/releases.ts";
import { approversNeeded } from "#worker/platform/content/sign-off.ts";
import { containsWords, jsonList, rowsOf } from "#worker/platform/database.ts";
import { releases } from "#worker/platform/schema/releases.ts";
import type { AppContext } from "../context.ts";
import { listRows } from "../listing.ts";

const OFFERED = 30;

/** What the picker offers, and the markets in which a save waits for approval. */
export async function workingOptions({
  env,
  viewer,
}: AppContext): Promise<{ releases: ReleaseName[]; signOff: Market[] }> {
  if (!can(viewer, "releases:read")) return { releases: [], signOff: [] };
  const [{ markets }, offered] = await Promise.all([
    readSignOff(env),
    rowsOf<ReleaseName>(
      env,
      sql`select id, name from releases where ${IS_WAITING} and not is_own order by changed_at desc limit ${OFFERED}`,
    ),
  ]);
  return { releases: offered, signOff: markets };
}

/** The releases that wait for this approver: submitted, written by others, and lacking an approval that they can give. */
export function awaiting({ staff }: Viewer): SQL {
  const givers = sql`json_each(approvals) as approval, json_each(approval.value, '$.markets') as given where given.value = asked.value`;
  const isGiven = sql`(select count(distinct approval.value ->> 'author') >= ${approversNeeded(sql`asked.value`)}
    or count(*) filter (where approval.value ->> 'author' = ${staff?.email ?? ""}) > 0 from ${givers})`;
  return sql`state = 'submitted' and not exists (select 1 from json_each(authors) where key = ${staff?.email ?? ""})
    and exists (select 1 from json_each(iif(required = '[]', releases.markets, required)) as asked
    where asked.value in ${jsonList(approvedMarkets(staff?.roles))} and not ${isGiven})`;
}

/** Drafts stand in the lists of their items. */
export const WAITS_AND_IS_NO_DRAFT = sql`${IS_WAITING} and not ${IS_DRAFT}`;

/** As `isOverdue` has it. */
export const overdueNow = (): SQL =>
  sql`state in ('submitted', 'approved', 'scheduled') and publish_at <= ${Date.now()}`;

/** The filter `state` is a state, `overdue`, or `mine` for what waits for the viewer. */
export async function list(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "releases:read");
  await context.content.version();
  const { state } = query.filters;
  const special: Record<string, SQL> = {
    mine: awaiting(context.viewer),
    overdue: overdueNow(),
    "": WAITS_AND_IS_NO_DRAFT,
  };
  const inState = own(special, state ?? "") ?? sql`state = ${state}`;
  const { rows, total } = await listRows(context, releases, query, {
    where: sql`${inState} and ${containsWords(sql`lower(name)`, query.q.toLowerCase())}`,
    sortable: { name: releases.name, publishAt: releases.publishAt, changedAt: releases.changedAt },
    order: [desc(releases.changedAt)],
  });
  return {
    total,
    rows: rows.map(({ id, name, state: itsState, publishAt, markets, isBlocked, createdBy, changedAt }) => ({
      id,
      name,
      state: itsState,
      isOverdue: isOverdue({ state: itsState, publishAt }, Date.now()),
      publishAt,
      markets,
      isBlocked,
      createdBy,
      changedAt,
    })),
  };
}

/** The release with this id, while it can still be changed. */
export async function waitingRelease(
  { env, viewer }: AppContext,
  id: string | undefined,
): Promise<ReleaseName | undefined> {
  requirePermission(viewer, "releases:read");
  return id
    ? (await rowsOf<ReleaseName>(env, sql`select id, name from releases where id = ${id} and ${IS_WAITING}`))[0]
    : undefined;
}
