import { type SQL, sql } from "drizzle-orm";
import { found } from "#domain/errors.ts";
import type { MailQuota } from "#domain/mail-quota.ts";
import { DAY, HOUR, MINUTE } from "#domain/time.ts";
import { readSnapshot } from "./content/queries.ts";
import { raise } from "./counters.ts";
import { type Statement, jsonList, rowsOf } from "./database.ts";
import type { Env } from "./env.ts";
import { digest } from "./secrets.ts";

// Cloudflare limits an account's mails a day. We count ours by the hour, and believe its errors over the setting.

const sentIn = (hour: number) => ({ name: `mails sent in hour ${hour}`, window: DAY + HOUR });

export const noteSent = (count: number, now: number): Statement => raise(sentIn(Math.floor(now / HOUR)), count, now);

const BULK_PAUSE = digest("bulk mail is paused");
const FOUND_QUOTA = digest("daily quota of mails");

const remember = (key: string, value: number | SQL, until: number): Statement =>
  sql`insert or replace into counters (key, count, expires_at) values (${key}, ${value}, ${until})`;

function sentInLastDay(now: number): SQL {
  const hours = Array.from({ length: 25 }, (_, ago) => digest(sentIn(Math.floor(now / HOUR) - ago).name));
  return sql`(select total(count) from counters where key in ${jsonList(hours)})`;
}

export const isQuotaError = (code: string): boolean =>
  code === "E_DAILY_LIMIT_EXCEEDED" || code === "E_RATE_LIMIT_EXCEEDED";

/** Others may share the account, so a refusal after very few of our mails says nothing about its quota. */
const SMALLEST_QUOTA = 50;

/** Pauses bulk mail. At the daily limit, what we have sent counts as the quota for three days, so that there is a reserve. */
export function noteQuotaError(code: string, now: number): Statement[] {
  if (code === "E_RATE_LIMIT_EXCEEDED") return [remember(BULK_PAUSE, 1, now + MINUTE / 2)];
  return [remember(BULK_PAUSE, 1, now + HOUR), remember(FOUND_QUOTA, sentInLastDay(now), now + 3 * DAY)];
}

export async function readMailQuota(env: Env, now: number): Promise<MailQuota & { isPaused: boolean }> {
  const valueOf = (key: string) => sql`(select total(count) from counters where key = ${key} and expires_at > ${now})`;
  const [content, [counts]] = await Promise.all([
    readSnapshot(env, ["site"]),
    rowsOf<{ sent: number; learned: number; pauses: number }>(
      env,
      sql`select ${sentInLastDay(now)} as sent, ${valueOf(FOUND_QUOTA)} as learned, ${valueOf(BULK_PAUSE)} as pauses`,
    ),
  ]);
  const { sent, learned, pauses } = found(counts);
  const { mailsADay } = content.setting("site");
  return { daily: learned >= SMALLEST_QUOTA ? Math.min(learned, mailsADay) : mailsADay, sent, isPaused: pauses > 0 };
}
