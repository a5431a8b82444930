import { type SQL, sql } from "drizzle-orm";
import { fold } from "offizin";
import { type AppContext, database, digest, jsonTables, randomToken, type Statement } from "offizin/server";
import { subscribers } from "./schema.ts";

export type Subscriber = typeof subscribers.$inferSelect;

/** Holds for the row `subscribers` if it may be written to. Advertising for professionals is for those who are approved now. */
export const IS_RECIPIENT = sql`(subscribers.confirmed_at is not null and (subscribers.kind = 'user'
  or exists (select 1 from professionals where professionals.email = subscribers.email and +professionals.state = 'approved')))`;

export const searchText = ({
  email,
  firstName,
  lastName,
}: Pick<Subscriber, "email" | "firstName" | "lastName">): string => fold(`${email} ${firstName} ${lastName}`);

/** Stores a request or a consent. What someone has confirmed is overwritten only where `replaces` holds. */
export function enrol(
  { env }: AppContext,
  subscriber: Omit<Subscriber, "unsubscribeKey" | "source" | "folded">,
  replaces: SQL = sql`false`,
): Statement {
  const row = { ...subscriber, source: "", folded: searchText(subscriber) };
  const unsubscribeKey = sql`coalesce((select unsubscribe_key from former_subscribers where hash = ${digest(row.email)}), ${randomToken()})`;
  return database(env)
    .insert(subscribers)
    .values({ ...row, unsubscribeKey })
    .onConflictDoUpdate({ target: subscribers.email, set: row, setWhere: sql`confirmed_at is null or ${replaces}` });
}

/** Takes people off the list, and remembers that they were on it. With a time, a consent given after it stays. */
export function leavingAll(people: { email: string; at?: number }[]): Statement[] {
  const now = Date.now();
  const rows = people.map(({ email, at = now }) => ({ email, at, hash: digest(email) }));
  return jsonTables(rows).flatMap((table) => {
    const leavers = sql`${table} cross join subscribers on email = value ->> 'email' where coalesce(confirmed_at, 0) <= value ->> 'at'`;
    return [
      sql`insert or replace into former_subscribers (hash, at, unsubscribe_key) select value ->> 'hash', ${now}, unsubscribe_key from ${leavers}`,
      sql`update professionals set wants_newsletter = false where wants_newsletter and email in (select email from ${leavers})`,
      // Signing up again is then a new request, and gets its mail.
      sql`update outbox set cause = null where recipient in (select email from ${leavers})`,
      sql`delete from subscribers where email in (select email from ${leavers})`,
    ];
  });
}

export const leaving = (email: string): Statement[] => leavingAll([{ email, at: Number.MAX_SAFE_INTEGER }]);
