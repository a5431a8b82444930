import { eq, inArray, lte, sql } from "drizzle-orm";
import { HOUR, MINUTE } from "#domain/time.ts";
import { database, type Statement } from "./database.ts";
import type { Env } from "./env.ts";
import { describeError } from "./log.ts";
import { outbox } from "./schema/correspondence.ts";

export type OutboxEntry = Pick<
  typeof outbox.$inferInsert,
  "cause" | "recipient" | "sender" | "subject" | "text" | "html" | "headers"
>;

/** Long enough for a round of sending, since the mail service has no idempotency key to catch a second one. */
const LEASE = 15 * MINUTE;
const ROUND = 25;
const LONGEST_PAUSE = 6 * HOUR;

/** For the batch of the record that causes the mail. */
export function enqueue(env: Env, mail: OutboxEntry): Statement {
  const now = Date.now();
  return database(env)
    .insert(outbox)
    .values({ ...mail, dueAt: now, createdAt: now })
    .onConflictDoNothing();
}

/** Sends one round of what is due, and tells whether there may be more. Taking the mails is one statement, so no two runs take the same. */
export async function deliver(env: Env, now = Date.now()): Promise<boolean> {
  const db = database(env);
  const due = db
    .select({ id: outbox.id })
    .from(outbox)
    .where(lte(outbox.dueAt, now))
    .orderBy(outbox.dueAt)
    .limit(ROUND);
  const leased = await db
    .update(outbox)
    .set({ dueAt: now + LEASE, attempts: sql`attempts + 1` })
    .where(inArray(outbox.id, due))
    .returning();

  for (const { id, recipient, sender, subject, text, html, headers, attempts } of leased) {
    const send = async () => env.EMAIL.send({ to: recipient, from: sender, subject, text, html, headers });
    const outcome = await send().then(
      () => ({ dueAt: null, lastError: null, ...(!env.LOCAL && { text: "", html: "", headers: {} }) }),
      (error: unknown) => ({
        dueAt: now + Math.min(MINUTE * 2 ** (attempts - 1), LONGEST_PAUSE),
        lastError: describeError(error).split("\n", 1)[0],
      }),
    );
    await db.update(outbox).set(outcome).where(eq(outbox.id, id));
  }
  return leased.length === ROUND;
}
