import { eq, inArray, sql } from "drizzle-orm";
import { roomFor } from "#domain/mail-quota.ts";
import { DAY, HOUR, MINUTE } from "#domain/time.ts";
import { type Statement, atomically, countUpTo, database, jsonList } from "./database.ts";
import type { Env } from "./env.ts";
import { describeError } from "./log.ts";
import { isQuotaError, noteQuotaError, noteSent, readMailQuota } from "./mail-quota.ts";
import { outbox } from "./schema/correspondence.ts";

export type OutboxEntry = Pick<
  typeof outbox.$inferInsert,
  "cause" | "recipient" | "sender" | "subject" | "text" | "html" | "headers" | "calendar" | "priority" | "isVital"
>;

/** Someone is waiting for an urgent mail, whose link soon expires. The last two are bulk mail: anyone can cause sign-ups in numbers. */
export const PRIORITY = { urgent: 0, normal: 1, mailing: 2, signUp: 3 } as const;

/** Long enough for a round of sending, since the mail service has no idempotency key to catch a second one. */
const LEASE = 15 * MINUTE;
export const ROUND = 25;
const LONGEST_PAUSE = 6 * HOUR;

/** An urgent mail is due again at each cron run of its first hour, so that it is among the first after an outage. */
function pauseAfter(attempts: number, priority: number): number {
  return priority === PRIORITY.urgent && attempts < 60
    ? MINUTE / 2
    : Math.min(MINUTE * 2 ** (attempts - 1), LONGEST_PAUSE);
}

/** When a mail is due that has been refused for good. It stays in the outbox for an admin to see. */
export const NEVER = Number.MAX_SAFE_INTEGER;

/** Cloudflare's codes for a fault of the mail itself. One of the set-up, a limit or an outage can pass. */
const FINAL = /^E_(VALIDATION_ERROR|FIELD_MISSING|CONTENT_TOO_LARGE|TOO_MANY_|HEADER)/;

/** Cloudflare suppresses an address for a day after a full mailbox, and for seven after a bounce. */
const SUPPRESSED = "E_RECIPIENT_SUPPRESSED";
const SUPPRESSED_RETRIED_FOR = 8 * DAY;

function nextTry({ attempts, priority, createdAt }: Leased, code: string, now: number): number {
  if (code === SUPPRESSED) return now < createdAt + SUPPRESSED_RETRIED_FOR ? now + HOUR : NEVER;
  return FINAL.test(code) ? NEVER : now + pauseAfter(attempts, priority);
}

/** For the batch of the record that causes the mail. */
export function enqueue(env: Env, mail: OutboxEntry): Statement {
  const now = Date.now();
  return database(env)
    .insert(outbox)
    .values({ ...mail, dueAt: now, createdAt: now })
    .onConflictDoNothing();
}

type Leased = typeof outbox.$inferSelect;

/** Taking the mails is one statement, so no two runs take the same. */
async function lease(env: Env, priorities: number[], limit: number, now: number): Promise<Leased[]> {
  if (limit <= 0) return [];
  const db = database(env);
  const due = db
    .select({ id: outbox.id })
    .from(outbox)
    .where(sql`priority in ${priorities} and due_at <= ${now}`)
    .orderBy(outbox.priority, outbox.dueAt)
    .limit(limit);
  const leased = await db
    .update(outbox)
    .set({ dueAt: now + LEASE, attempts: sql`attempts + 1`, lastError: null })
    .where(inArray(outbox.id, due))
    .returning();
  return leased.toSorted((one, other) => one.priority - other.priority || one.id - other.id);
}

/** Bulk mail fills up a round as far as the quota has room for it. */
async function leaseRound(env: Env, now: number): Promise<Leased[]> {
  const mails = await lease(env, [PRIORITY.urgent, PRIORITY.normal], ROUND, now);
  const dueBulk = sql`select 1 from outbox where priority in ${[PRIORITY.mailing, PRIORITY.signUp]} and due_at <= ${now}`;
  if (mails.length === ROUND || !(await countUpTo(env, dueBulk, 1))) return mails;
  const quota = await readMailQuota(env, now);
  if (quota.isPaused) return mails;
  for (const kind of ["mailing", "signUp"] as const)
    mails.push(...(await lease(env, [PRIORITY[kind]], Math.min(ROUND, roomFor(kind, quota)) - mails.length, now)));
  return mails;
}

/** Tells the mail service's error, if there is one. */
async function send(env: Env, { recipient, sender, subject, text, html, headers, calendar }: Leased) {
  if (env.TRAINING) return undefined;
  const [, method] = /^METHOD:(\w+)/m.exec(calendar ?? "") ?? [];
  const file = {
    disposition: "attachment",
    filename: "event.ics",
    type: `text/calendar; charset=utf-8${method ? `; method=${method}` : ""}`,
  } as const;
  const attached = calendar && { attachments: [{ ...file, content: new TextEncoder().encode(calendar) }] };
  // Cloudflare refuses this one among the headers.
  const { "Reply-To": replyTo, ...others } = headers;
  try {
    await env.EMAIL.send({
      to: recipient,
      from: sender,
      subject,
      text,
      html,
      headers: others,
      ...(replyTo && { replyTo }),
      ...attached,
    });
    return undefined;
  } catch (error) {
    const code = (error as { code?: string } | undefined)?.code ?? "";
    return { code, text: `${code} ${describeError(error).split("\n", 1)[0]}`.trim() };
  }
}

export interface Round {
  /** More mail may be due. */
  isFull: boolean;
  /** Those whose recipient or content the mail service has refused. */
  refused: Leased[];
}

/** Sends one round of what is due. */
export async function sendRound(env: Env, now: number): Promise<Round> {
  const db = database(env);
  const mails = await leaseRound(env, now);
  const refused: Leased[] = [];
  const untried: number[] = [];
  let [sent, quotaError] = [0, ""];
  for (const mail of mails) {
    if (quotaError && mail.priority >= PRIORITY.mailing) {
      untried.push(mail.id);
      continue;
    }
    const error = await send(env, mail);
    const outcome = error
      ? { dueAt: nextTry(mail, error.code, now), lastError: error.text }
      : { dueAt: null, ...(!env.LOCAL && { text: "", html: "", headers: {}, calendar: null }) };
    await db.update(outbox).set(outcome).where(eq(outbox.id, mail.id));
    if (!error) sent++;
    else if (isQuotaError(error.code)) quotaError = error.code;
    else if (error.code === SUPPRESSED || FINAL.test(error.code)) refused.push(mail);
  }
  const putBack = db
    .update(outbox)
    .set({ dueAt: now, attempts: sql`attempts - 1` })
    .where(inArray(outbox.id, jsonList(untried)));
  if (sent > 0 || quotaError)
    await atomically(env, [noteSent(sent, now), ...(quotaError ? [...noteQuotaError(quotaError, now), putBack] : [])]);
  return { isFull: mails.length === ROUND && !quotaError, refused };
}
