import { desc, eq, sql } from "drizzle-orm";
import { unique } from "#domain/collections.ts";
import { MARKETS } from "#domain/locales.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { approvalNumber } from "#domain/releases/approvals.ts";
import {
  MAX_CHANGES,
  RELEASE_STEPS,
  type ReleaseName,
  type ReleaseStep,
  isDue,
  isOverdue,
} from "#domain/releases/release.ts";
import { countUpTo, database, rowsOf } from "#worker/platform/database.ts";
import { releaseEvents } from "#worker/platform/schema/releases.ts";
import { releaseChanges } from "#worker/platform/schema/releases.ts";
import { type AppContext, authorOf } from "../context.ts";
import { approvalsOf, isAsked, marketsToApprove, usualReviewDay } from "./approvals.ts";
import { uncheckedIn } from "./check-changes.ts";
import { checkedRelease } from "./check.ts";
import { mayDecide } from "./editing.ts";
import { waitingRelease } from "./lists.ts";
import * as previewLinks from "./preview-links.ts";

/** A release as the API gives it. After an undo that is still waiting, the request has no queries left to check it further. */
export async function describe(context: AppContext, id: string) {
  requirePermission(context.viewer, "releases:read");
  const { name, state, publishAt, edition, markets, required, isChecked } = await checkedRelease(
    context,
    id,
    context.receipt.waiting && { steps: 0 },
  );
  const changes = await database(context.env)
    .select()
    .from(releaseChanges)
    .where(eq(releaseChanges.release, id))
    .orderBy(sql`rowid`);
  const faulty = changes.filter(
    ({ waits, conflicts, problems }) => waits && conflicts.length + Object.keys(problems).length > 0,
  );
  return {
    id,
    name,
    state,
    edition,
    markets,
    required,
    isChecked,
    publishAt: publishAt ? new Date(publishAt).toJSON() : null,
    changes: changes.map((change) => ({ type: change.type, id: change.id, action: change.action })),
    conflicts: faulty.map((change) => ({
      type: change.type,
      id: change.id,
      fields: unique([...change.conflicts, ...Object.keys(change.problems)]),
    })),
  };
}

const EVENTS_SHOWN = 200;

/** Everything on a release's screen but its changes. */
export async function open(context: AppContext, id: string) {
  const { env, viewer } = context;
  requirePermission(viewer, "releases:read");
  const release = await checkedRelease(context, id);
  const { number, at, author, kind, note, markets } = releaseEvents;
  const [of, decides, events, links, [undoneBy], follows, unchecked] = await Promise.all([
    approvalsOf(env, release.approvals),
    mayDecide(context, id),
    database(env)
      .select({ number, at, author, kind, note, markets })
      .from(releaseEvents)
      .where(eq(releaseEvents.release, id))
      .orderBy(desc(number))
      .limit(EVENTS_SHOWN),
    can(viewer, "content:write") ? previewLinks.list(context, id) : undefined,
    rowsOf<ReleaseName>(env, sql`select id, name from releases where undoes = ${id} and state <> 'discarded'`),
    release.follows ? waitingRelease(context, release.follows) : undefined,
    release.isChecked ? 0 : countUpTo(env, sql`select 1 from ${uncheckedIn(id)}`, MAX_CHANGES),
  ]);

  const approved = MARKETS.filter((market) => of(market).missing.length === 0);
  const missing = release.required.filter((market) => !approved.includes(market));
  const answersFor = marketsToApprove(viewer, release, release.markets.length > 0 ? release.markets : MARKETS);
  const asking = answersFor.filter((market) => isAsked(of(market), authorOf(context)));
  const isSound = release.isChecked && !release.isBlocked && !release.follows && !release.withdrawAt;
  const isOffered: Record<ReleaseStep, boolean> = {
    submit: isSound && can(viewer, "releases:write"),
    approve:
      isSound && (missing.length === 0 ? answersFor.length > 0 : asking.some((market) => missing.includes(market))),
    reject: answersFor.length > 0,
    publish: isSound && decides && missing.length === 0,
    discard: decides,
    undo: decides && !undoneBy,
  };
  const { name, state, publishAt, edition, required, isChecked, isBlocked, authors } = release;
  return {
    id,
    name,
    state,
    publishAt,
    edition,
    required,
    missing: missing.map((market) => [market, of(market).missing.join(", ")].filter(Boolean).join(": ")),
    approved: approved.map((market) => ({
      market,
      number: approvalNumber(id, market),
      reviewOn: of(market)
        .given.flatMap(({ reviewOn }) => reviewOn ?? [])
        .toSorted()[0],
    })),
    /** Those in which the viewer can approve, where a market names any. */
    capacities: unique(asking.flatMap((market) => of(market).missing)).filter(Boolean),
    reviewOn: usualReviewDay(),
    isChecked,
    isBlocked,
    decides,
    events,
    links,
    undoneBy,
    markets: release.markets,
    follows,
    unchecked,
    isOverdue: isOverdue(release, Date.now()),
    isLater: publishAt !== null && publishAt > Date.now(),
    authors: Object.keys(authors),
    isOwnWork: can(viewer, "releases:approve") && Object.hasOwn(authors, authorOf(context)),
    steps: RELEASE_STEPS.filter((step) => isDue(step, state) && isOffered[step]),
  };
}

export type OpenedRelease = Awaited<ReturnType<typeof open>>;
