import { type SQL, eq, sql } from "drizzle-orm";
import { routePath } from "#domain/addresses/paths.ts";
import { AppError, found } from "#domain/errors.ts";
import { MARKETS, type Market, localesOf } from "#domain/locales.ts";
import { type ListQuery, PAGE_SIZE, countLimit, offsetOf } from "#domain/paging.ts";
import { type Viewer, approvedMarkets, requirePermission } from "#domain/permissions.ts";
import { approvalNumber, capacitiesOf, givenFor, missingCapacities } from "#domain/releases/approvals.ts";
import type { Approval } from "#domain/releases/release.ts";
import { retrying } from "#domain/retry.ts";
import { DAY, dayOf } from "#domain/time.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { type Release, findRelease, logEvent } from "#worker/platform/content/releases.ts";
import { atomically, countUpTo, database, isCollision, jsonList, rowsOf } from "#worker/platform/database.ts";
import { approvalReviews, releases } from "#worker/platform/schema/releases.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { activeStaff } from "../accounts/team.ts";
import { type AppContext, authorOf } from "../context.ts";
import { type Mail, queueMail } from "../mail/compose.ts";
import { storeAndSend } from "../mail/delivery.ts";
import {
  approvalNote,
  approvalsOf,
  isAsked,
  marketsToApprove,
  newApproval,
  requireSameApprovals,
  usualReviewDay,
} from "./approvals.ts";
import { notDue } from "./editing.ts";

// An approval holds until its date for review. Then the same content is approved again, in a further round.

const DAYS_OF_WARNING = 30;

/** A FROM with its WHERE: the published changes of the row `review` that no later release has had approved for its market. */
const STILL_SHOWN = sql`release_changes as change ${itemOf("change")} where change.release_id = review.release_id and action = 'publish' and published is not null
  and (select later.release_id from publications as later cross join approval_reviews as other on other.release_id = later.release_id and other.market = review.market
    where later.type = items.type and later.id = items.id order by later.sequence desc limit 1) = review.release_id`;

/** A FROM with its WHERE: the approvals that still cover something, and are due by a day. */
const dueBy = (day: string, markets: readonly Market[]) =>
  sql`approval_reviews as review cross join releases on releases.id = review.release_id
    where review_on <= ${day} and +market in ${jsonList(markets)} and state = 'published' and exists (select 1 from ${STILL_SHOWN})`;

const soon = (now = Date.now()) => dayOf(now + DAYS_OF_WARNING * DAY);

export const dueForViewer = ({ staff }: Viewer): SQL => dueBy(soon(), approvedMarkets(staff?.roles));

interface Row extends Pick<typeof approvalReviews.$inferSelect, "release" | "market" | "round" | "reviewOn"> {
  name: string;
  items: number;
  approvals: string;
  authors: string;
}

/** The earliest first. The filter `when=all` has those too that are not due within thirty days. */
export async function listReviews(context: AppContext, query: ListQuery) {
  const { env, viewer } = context;
  requirePermission(viewer, "content:read");
  const due = dueBy(query.filters.when === "all" ? "9999" : soon(), MARKETS);
  const [rows, total, settings] = await Promise.all([
    rowsOf<Row>(
      env,
      sql`select release_id as release, market, round, review_on as reviewOn, name, approvals, authors, (select count(*) from ${STILL_SHOWN}) as items
      from ${due} order by review_on limit ${PAGE_SIZE} offset ${offsetOf(query)}`,
    ),
    countUpTo(env, sql`select 1 from ${due}`, countLimit(query)),
    readSnapshot(env, ["rules"]),
  ]);
  function rowOf({ approvals, authors, ...row }: Row) {
    const { release, market, round, reviewOn } = row;
    const given = givenFor(JSON.parse(approvals) as Approval[], market, round + 1);
    const missing = missingCapacities(given, market, capacitiesOf(settings.setting("rules", market)));
    const mayRenew =
      marketsToApprove(viewer, { authors: JSON.parse(authors) as Release["authors"] }, [market]).length > 0 &&
      isAsked({ given, missing }, authorOf(context));
    return {
      ...row,
      missing,
      mayRenew,
      renewedBy: given.map(({ author }) => author),
      number: approvalNumber(release, market, round),
      isOverdue: reviewOn < dayOf(Date.now()),
    };
  }
  return { rows: rows.map(rowOf), total, reviewOn: usualReviewDay() };
}

/** Approves a published release once more for one market. `round` is the one that the list showed. */
export async function renew(
  context: AppContext,
  id: string,
  market: Market,
  round: number,
  input: unknown,
): Promise<void> {
  const { env, viewer } = context;
  requirePermission(viewer, "releases:approve");
  await retrying(isCollision, async () => {
    const release = found(await findRelease(env, id));
    if (marketsToApprove(viewer, release, [market]).length === 0)
      throw new AppError("forbidden", "errors.mayNotApprove");
    const [of, isCurrent] = await Promise.all([
      approvalsOf(env, release.approvals, round + 1),
      countUpTo(
        env,
        sql`select 1 from approval_reviews where release_id = ${id} and market = ${market} and round = ${round}`,
        1,
      ),
    ]);
    if (release.state !== "published" || !isCurrent || !isAsked(of(market), authorOf(context))) throw notDue();
    const { approval, notes } = newApproval(context, id, [market], of, input, round + 1);
    await atomically(env, [
      requireSameApprovals(release),
      database(env)
        .update(releases)
        .set({ approvals: [...release.approvals, approval] })
        .where(eq(releases.id, id)),
      logEvent([id], {
        ...approval,
        kind: "approve",
        note: approvalNote(approval, approvalNumber(id, market, round + 1)),
      }),
      // Finished pages show the number.
      ...(notes.length > 0 ? [...notes, sql`update content_version set version = ${randomId()}`] : []),
    ]);
  });
}

/** Once a week, for as long as a market has something due. */
export async function remindOfReviews(context: AppContext, now: number): Promise<void> {
  const due = sql`${dueBy(soon(now), MARKETS)} and coalesce(reminded_at, 0) < ${now - 7 * DAY}`;
  const markets = (await rowsOf<{ market: Market }>(context.env, sql`select distinct market from ${due}`)).map(
    ({ market }) => market,
  );
  if (markets.length === 0) return;
  const mails = (await activeStaff(context.env)).flatMap(({ email: to, roles }): Mail[] => {
    const [locale] = localesOf(approvedMarkets(roles).filter((market) => markets.includes(market)));
    return locale
      ? [{ kind: "reviewDue", to, locale, path: routePath("office/reviews"), cause: `review ${dayOf(now)} ${to}` }]
      : [];
  });
  await storeAndSend(context, [
    ...(await queueMail(context, ...mails)),
    sql`update approval_reviews set reminded_at = ${now} where rowid in (select review.rowid from ${due})`,
  ]);
}
