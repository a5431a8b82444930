import { tooManyRequests } from "#domain/errors.ts";
import { DAY, MINUTE } from "#domain/time.ts";
import { count, forget, lower, raise } from "#worker/platform/counters.ts";
import type { Statement } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { secondsLeft } from "../guards.ts";
import { BROWSER_LIFETIME } from "./sessions.ts";

const WINDOW = 15 * MINUTE;

const failuresOf = ({ client }: AppContext) => ({ name: `failed logins from ${client}`, window: WINDOW, limit: 25 });

function countersOf({ client, browser }: AppContext, email: string) {
  return {
    fromClient: { name: `logins to ${email} from ${client}`, window: WINDOW, limit: 5 },
    fromBrowser: { name: `logins to ${email} in ${browser}`, window: WINDOW, limit: 5 },
    account: { name: `logins to ${email}`, window: WINDOW, limit: 20 },

    knownClient: { name: `${email} is known at ${client}`, window: 90 * DAY },
    knownBrowser: { name: `${email} is known in ${browser}`, window: BROWSER_LIFETIME },
  };
}

/**
 * Counts an attempt against its account before the password is checked, so that guesses in parallel cannot slip through.
 * Nobody else can lock an owner out: a browser that has signed in before has a limit of its own, and the limit for the
 * whole account does not apply at an address where the owner has signed in or reset the password.
 */
export async function countAttempt(context: AppContext, email: string): Promise<void> {
  const { fromClient, fromBrowser, account, knownClient, knownBrowser } = countersOf(context, email);
  const failures = failuresOf(context);
  const [inBrowser, atClient, failed] = await count(
    context.env,
    raise(knownBrowser, 0),
    raise(knownClient, 0),
    raise(failures, 0),
  );
  if (!inBrowser?.count && failed && failed.count >= failures.limit) throw tooManyRequests(secondsLeft(failed));

  const limited = inBrowser?.count ? [fromBrowser] : atClient?.count ? [fromClient] : [fromClient, account];
  const counts = await count(context.env, ...limited.map((counter) => raise(counter)));
  const exceeded = counts.find((attempts, index) => attempts.count > (limited[index]?.limit ?? 0));
  if (exceeded) throw tooManyRequests(secondsLeft(exceeded));
}

/** A whole office may share an address, so only failures count against it. */
export async function countFailure(context: AppContext): Promise<void> {
  await count(context.env, raise(failuresOf(context)));
}

export function forgiveAttempts(context: AppContext, email: string): Statement[] {
  const { fromClient, fromBrowser, account, knownClient, knownBrowser } = countersOf(context, email);
  const known = context.browser ? [knownClient, knownBrowser] : [knownClient];
  return [
    forget(context.env, fromClient, fromBrowser, ...known),
    ...known.map((one) => raise(one)),
    lower(context.env, account),
  ];
}
