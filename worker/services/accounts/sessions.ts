import { and, eq, gt, inArray, type SQL, sql, type SQLWrapper } from "drizzle-orm";
import { fullName } from "#domain/people.ts";
import { type AccountKind, type Viewer, seesPersonalData } from "#domain/permissions.ts";
import { DAY } from "#domain/time.ts";
import { database, type Statement } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { guests, professionals, sessions, staff } from "#worker/platform/schema/accounts.ts";
import { digest, randomToken } from "#worker/platform/secrets.ts";

export const SESSION_LIFETIME = DAY;
export const BROWSER_LIFETIME = 365 * DAY;

export interface Session {
  kind: AccountKind;
  token: string;
}

export function openSession(
  env: Env,
  kind: AccountKind,
  accountId: string,
  { isVouchedFor = false } = {},
): { session: Session; store: Statement } {
  const token = randomToken();
  const store = database(env)
    .insert(sessions)
    .values({ hash: digest(token), kind, accountId, isVouchedFor, expiresAt: Date.now() + SESSION_LIFETIME });
  return { session: { kind, token }, store };
}

export function endSessionsOf(env: Env, accountId: string): Statement {
  return database(env).delete(sessions).where(eq(sessions.accountId, accountId));
}

export async function endSessions(env: Env, presented: string[]): Promise<void> {
  await database(env)
    .delete(sessions)
    .where(
      inArray(
        sessions.hash,
        presented.map((token) => digest(token)),
      ),
    );
}

/** Whether DocCheck's id or address belongs to someone whom staff have suspended. */
export const namesSuspended = (docCheckId: SQLWrapper | string | null, email: SQLWrapper | string | null): SQL =>
  sql`exists (select 1 from professionals as named where +named.state = 'suspended' and (named.doccheck_id = ${docCheckId} or named.email = ${email}))`;

/** For a member of staff without a second factor: of whom the site requires one. */
const REQUIRED_OF = sql<
  "all" | "someRoles" | null
>`case when staff.id is not null and staff.totp_step is null and not sessions.is_vouched_for then (
  select case when data ->> 'requireTwoFactor' then 'all' when data ->> 'protectsPersonalData' then 'someRoles' end from items cross join revisions using (type, id)
  where items.type = 'site' and items.id = 'site' and number = published) end`;

/** Roles and states are read with the session, so a change takes effect on the next request. */
export async function viewerOf(env: Env, presented: string[]): Promise<Viewer> {
  const rows = await database(env)
    .select({
      staff: { id: staff.id, email: staff.email, name: staff.name, roles: staff.roles },
      professional: { id: professionals.id, email: professionals.email, details: professionals.details },
      guestId: guests.id,
      requiredOf: REQUIRED_OF,
    })
    .from(sessions)
    .leftJoin(staff, and(eq(sessions.kind, "staff"), eq(staff.id, sessions.accountId), eq(staff.disabled, false)))
    .leftJoin(
      professionals,
      and(
        eq(sessions.kind, "professional"),
        eq(professionals.id, sessions.accountId),
        eq(professionals.state, "approved"),
      ),
    )
    .leftJoin(
      guests,
      and(eq(guests.id, sessions.accountId), sql`not ${namesSuspended(guests.docCheckId, guests.email)}`),
    )
    .where(
      and(
        inArray(
          sessions.hash,
          presented.map((token) => digest(token)),
        ),
        gt(sessions.expiresAt, Date.now()),
      ),
    );

  const { staff: member, requiredOf } = rows.find((row) => row.staff) ?? {};
  const lacksTwoFactor = requiredOf === "all" || (requiredOf === "someRoles" && seesPersonalData(member?.roles ?? []));
  const professional = rows.find((row) => row.professional)?.professional;
  const guestId = rows.find((row) => row.guestId)?.guestId;
  return {
    ...(member && { staff: lacksTwoFactor ? { ...member, roles: [], lacksTwoFactor } : member }),
    ...(guestId && { professional: { id: guestId, email: "", name: "", isGuest: true } }),
    ...(professional && {
      professional: { id: professional.id, email: professional.email, name: fullName(professional.details) },
    }),
  };
}
