import { tooManyRequests } from "#domain/errors.ts";
import { DAY, MINUTE } from "#domain/time.ts";
import { count, forget, lower, raise } from "#worker/platform/counters.ts";
import type { Statement } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { secondsLeft } from "../guards.ts";

const WINDOW = 15 * MINUTE;

function countersOf({ client }: AppContext, email: string) {
  return {
    pair: { name: `logins to ${email} from ${client}`, window: WINDOW, limit: 5 },
    client: { name: `logins from ${client}`, window: WINDOW, limit: 25 },
    account: { name: `logins to ${email}`, window: WINDOW, limit: 20 },
    known: { name: `${email} is known at ${client}`, window: 90 * DAY },
  };
}

/**
 * Counts an attempt before the password is checked. The limit for the whole account does not apply where its
 * owner has signed in or reset the password before, so strangers cannot lock the owner out.
 */
export async function countAttempt(context: AppContext, email: string): Promise<void> {
  const { pair, client, account, known } = countersOf(context, email);
  const limited = [pair, client, account];
  const [visits, ...counts] = await count(context.env, raise(known, 0), ...limited.map((counter) => raise(counter)));
  for (const [index, counter] of limited.entries()) {
    const attempts = counts[index];
    const exempt = counter === account && Boolean(visits?.count);
    if (attempts && attempts.count > counter.limit && !exempt) throw tooManyRequests(secondsLeft(attempts));
  }
}

/** Only failures stay counted. */
export function forgiveAttempts(context: AppContext, email: string): Statement[] {
  const { pair, client, account, known } = countersOf(context, email);
  return [forget(context.env, pair, known), raise(known), lower(context.env, client), lower(context.env, account)];
}
