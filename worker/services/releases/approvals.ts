import { routePath } from "#domain/addresses/paths.ts";
import { unique } from "#domain/collections.ts";
import { localesOf, type Market } from "#domain/locales.ts";
import { approvedMarkets, type Viewer } from "#domain/permissions.ts";
import type { Release } from "#worker/platform/content/releases.ts";
import type { Statement } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { activeStaff } from "../accounts/team.ts";
import type { AppContext } from "../context.ts";
import { queueMail } from "../mail/compose.ts";

/** The markets that somebody has approved it for who may still do so. */
export async function approvedFor(env: Env, { approvals }: Release): Promise<Market[]> {
  const approvers = approvals.length > 0 ? await activeStaff(env) : [];
  return unique(
    approvals.flatMap(({ author, markets }) =>
      approvedMarkets(approvers.find(({ email }) => email === author)?.roles).filter((market) =>
        markets.includes(market),
      ),
    ),
  );
}

/** Of some markets, those that a viewer may approve a release for. Nobody approves what they have written, and no program does. */
export function marketsToApprove(
  { staff: member }: Viewer,
  release: Pick<Release, "authors">,
  markets: readonly Market[],
): Market[] {
  if (!member || member.isToken || Object.hasOwn(release.authors, member.email)) return [];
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
