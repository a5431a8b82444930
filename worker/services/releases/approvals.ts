import { sql } from "drizzle-orm";
import { z } from "zod";
import { routePath } from "#domain/addresses/paths.ts";
import { unique } from "#domain/collections.ts";
import { AppError } from "#domain/errors.ts";
import { MARKETS, type Market, localesOf } from "#domain/locales.ts";
import { approvedMarkets, type Viewer } from "#domain/permissions.ts";
import { capacitiesOf, givenFor, missingCapacities, monthsLater } from "#domain/releases/approvals.ts";
import type { Approval } from "#domain/releases/release.ts";
import { dayOf } from "#domain/time.ts";
import { orElse, validate } from "#domain/validation.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import type { Release } from "#worker/platform/content/releases.ts";
import { type Statement, database, requireThat } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { approvalReviews } from "#worker/platform/schema/releases.ts";
import { activeStaff } from "../accounts/team.ts";
import { type AppContext, authorOf } from "../context.ts";
import { queueMail } from "../mail/compose.ts";

/** A market's approvals by those who may still give them, and the capacities that it lacks. */
export type ApprovalsOf = (market: Market) => { given: Approval[]; missing: string[] };

export async function approvalsOf(env: Env, approvals: readonly Approval[], round = 1): Promise<ApprovalsOf> {
  const [team, settings] = await Promise.all([
    approvals.length > 0 ? activeStaff(env) : [],
    readSnapshot(env, ["rules"]),
  ]);
  return (market) => {
    const mayApprove = ({ author }: Approval) =>
      approvedMarkets(team.find(({ email }) => email === author)?.roles).includes(market);
    const given = givenFor(approvals, market, round).filter(mayApprove);
    return { given, missing: missingCapacities(given, market, capacitiesOf(settings.setting("rules", market))) };
  };
}

/** The markets that have all their approvals. */
export async function approvedFor(env: Env, { approvals }: Release): Promise<Market[]> {
  if (approvals.length === 0) return [];
  const of = await approvalsOf(env, approvals);
  return MARKETS.filter((market) => of(market).missing.length === 0);
}

/** Whether a market still lacks an approval that this person can give. */
export const isAsked = ({ given, missing }: ReturnType<ApprovalsOf>, person: string): boolean =>
  missing.length > 0 && !given.some(({ author }) => author === person);

/** An approval holds for two years, unless its giver says otherwise. */
export const usualReviewDay = (): string => monthsLater(dayOf(Date.now()), 24);

/** What a person chooses with an approval. */
export const approvalInput = z.object({
  capacity: z
    .string()
    .max(60)
    .optional()
    .describe("Which of the market's required approvals it is. The default is the first that is missing."),
  reviewOn: z.iso
    .date()
    .refine((day) => day > dayOf(Date.now()), orElse("errors.timeHasPassed"))
    .optional()
    .describe("When it is to be reviewed. The default is in two years."),
});

/** The viewer's approval for some markets that ask for it, those of them that it completes, and the statements that note when each is due. */
export function newApproval(
  context: AppContext,
  release: string,
  markets: Market[],
  of: ApprovalsOf,
  input: unknown,
  round = 1,
) {
  const { capacity, reviewOn = usualReviewDay() } = validate(approvalInput, input);
  if (capacity && markets.length > 0 && !markets.some((market) => of(market).missing.includes(capacity)))
    throw new AppError("conflict", "errors.capacityTaken");
  const capacityIn = (market: Market) => of(market).missing.find((name) => name === capacity) ?? of(market).missing[0];
  const approval: Approval = {
    author: authorOf(context),
    at: Date.now(),
    markets,
    reviewOn,
    round,
    capacities: Object.fromEntries(markets.map((market) => [market, capacityIn(market)])),
  };
  const completed = markets.filter((market) => of(market).missing.length <= 1);
  const notes = completed.map((market) => {
    const [earliest = reviewOn] = [...of(market).given.flatMap((one) => one.reviewOn ?? []), reviewOn].toSorted();
    const due = { round, reviewOn: earliest, remindedAt: null };
    return database(context.env)
      .insert(approvalReviews)
      .values({ release, market, ...due })
      .onConflictDoUpdate({ target: [approvalReviews.release, approvalReviews.market], set: due });
  });
  return { approval, completed, notes };
}

/** For the log of a release: the capacities of an approval, and its giver's words. */
export const approvalNote = ({ capacities = {} }: Approval, note = ""): string =>
  [unique(Object.values(capacities)).join(", "), note.trim()].filter(Boolean).join(": ");

/** Of some markets, those that a viewer may approve a release for. Nobody approves what they have written, and no program does. */
export function marketsToApprove(
  { staff: member }: Viewer,
  release: Pick<Release, "authors">,
  markets: readonly Market[],
): Market[] {
  if (!member || member.token || Object.hasOwn(release.authors, member.email)) return [];
  return approvedMarkets(member.roles).filter((market) => markets.includes(market));
}

type Named = Pick<Release, "id" | "name" | "authors">;

const pathOfRelease = ({ id }: Named) => routePath("office/release", { id });

/** Mails each approver of some markets, in the language of the first that is theirs. */
export async function askApprovers(
  context: AppContext,
  asked: readonly Named[],
  markets: readonly Market[],
): Promise<Statement[]> {
  if (asked.length === 0 || markets.length === 0) return [];
  const mails = (await activeStaff(context.env)).flatMap(({ email, roles }) => {
    const [locale] = localesOf(approvedMarkets(roles).filter((market) => markets.includes(market)));
    // One mail is enough for a write that made many releases: the start screen lists them all.
    const release = asked.find(({ authors }) => !Object.hasOwn(authors, email));
    return locale && release
      ? [{ kind: "approvalNeeded", to: email, locale, path: pathOfRelease(release), note: release.name } as const]
      : [];
  });
  return queueMail(context, ...mails);
}

export async function tellAuthors(
  context: AppContext,
  release: Release,
  kind: "releaseApproved" | "releaseRejected" | "releaseBlocked" | "approvalVoided",
  note = "",
): Promise<Statement[]> {
  const authors = (await activeStaff(context.env)).filter(
    ({ email }) => email === release.createdBy || Object.hasOwn(release.authors, email),
  );
  const mail = {
    kind,
    locale: release.locale,
    path: pathOfRelease(release),
    note: note ? `${release.name}: ${note}` : release.name,
  };
  return queueMail(context, ...authors.map(({ email }) => ({ ...mail, to: email })));
}

/** Two people who approve at once must not both take the same capacity. */
export const requireSameApprovals = ({ id, approvals }: Release): Statement =>
  requireThat(
    "errors.releaseChanged",
    sql`(select json_array_length(approvals) from releases where id = ${id}) = ${approvals.length}`,
  );
