import { isRecord } from "#domain/collections.ts";
import { tooManyRequests } from "#domain/errors.ts";
import { HONEYPOT } from "#domain/forms/fields.ts";
import { SUBMISSION_FIELD } from "#domain/forms/submission.ts";
import { DAY, MINUTE, SECOND } from "#domain/time.ts";
import { count, raise, type Count } from "../platform/counters.ts";
import { digest } from "../platform/secrets.ts";
import type { AppContext } from "./context.ts";

const MAILS_A_DAY = 5;

export const secondsLeft = ({ expiresAt }: Count): number => Math.max(1, Math.ceil((expiresAt - Date.now()) / SECOND));

/** Many people can share an address, as in a clinic, so whoever is signed in counts by their account. */
const senderOf = ({ viewer, client }: AppContext) => viewer.professional?.id ?? viewer.staff?.id ?? client;

/** Approximate and per location, which is enough against a flood. */
export async function guardAgainstFloods(context: AppContext, limiter = context.env.FLOOD): Promise<void> {
  const { success } = await limiter.limit({ key: senderOf(context) });
  if (!success) throw tooManyRequests(60);
}

/** Reports that the law asks for have a larger budget, which nothing else uses up. */
export const guardReportsAgainstFloods = (context: AppContext): Promise<void> =>
  guardAgainstFloods(context, context.env.REPORT_FLOOD);

/** Counts whether or not the address is known, so that the refusal tells nothing about it. A `cause` has one mail, and counts once. */
export async function guardRecipient({ env }: AppContext, email: string, cause?: string): Promise<void> {
  const [asked] = cause ? await count(env, raise({ name: cause, window: DAY })) : [];
  const by = asked && asked.count > 1 ? 0 : 1;
  // Most providers deliver anna+1@ and anna+2@ to the same person.
  const [mails] = await count(env, raise({ name: `mails to ${email.replace(/\+.*@/, "@")}`, window: DAY }, by));
  if (mails && mails.count > MAILS_A_DAY) throw tooManyRequests(secondsLeft(mails));
}

/** Bots fill the hidden field, and now and then a browser's autofill does. */
export const fillsHoneypot = (input: unknown): boolean => isRecord(input) && Boolean(input[HONEYPOT]);

export const idFrom = (...parts: unknown[]): string => digest(JSON.stringify(parts)).slice(0, 24);

const RETRY_WINDOW = 10 * MINUTE;

/**
 * The same for a submission and its retry, and for nothing else. Cached pages hold no token, so script adds a random
 * id to the form. Without one, equal fields from one sender within ten minutes count as a retry.
 */
export async function submissionId(context: AppContext, input: unknown, ...fields: unknown[]): Promise<string> {
  const random = isRecord(input) && input[SUBMISSION_FIELD];
  if (random) return idFrom(random, context.viewer.professional?.id, fields);
  const name = idFrom(senderOf(context), fields);
  const [first] = await count(context.env, raise({ name, window: RETRY_WINDOW }));
  return idFrom(name, first?.expiresAt);
}
