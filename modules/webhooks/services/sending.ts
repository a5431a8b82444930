import { and, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { SECOND, MINUTE } from "offizin";
import { jsonTables, jsonColumns, database, atomically, type Env } from "offizin/server";
import pLimit from "p-limit";
import { Webhook as Signer } from "standardwebhooks";
import { isAllowedAddress } from "../domain/address.ts";
import { nextAttempt } from "../domain/retries.ts";
import { deliveries, type Delivery, type Webhook, webhooks } from "./schema.ts";

const TIMEOUT = 15 * SECOND;
/** A Worker has six connections at once. */
const AT_ONCE = 5;
const A_ROUND = 100;
const ROUNDS_A_RUN = 3;
/** Longer than a round in which each answer takes its full time. */
const LEASE = 10 * MINUTE;

interface Answer {
  status: number;
  retryAfter?: string | null;
}

async function post(env: Env, { address, secret }: Webhook, { id, body }: Delivery): Promise<Answer> {
  // The address may come from the backup of a local site.
  if (env.TRAINING || !isAllowedAddress(address, Boolean(env.LOCAL))) return { status: 0 };
  const seconds = Math.floor(Date.now() / SECOND);
  try {
    const response = await fetch(address, {
      method: "POST",
      body,
      headers: {
        "content-type": "application/json",
        "user-agent": "Offizin",
        "webhook-id": id,
        "webhook-timestamp": String(seconds),
        "webhook-signature": new Signer(secret).sign(id, new Date(seconds * SECOND), body),
      },
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT),
    });
    await response.body?.cancel();
    return { status: response.status, retryAfter: response.headers.get("retry-after") };
  } catch {
    return { status: 0 };
  }
}

const isAccepted = (status: number): boolean => status >= 200 && status < 300;

/** What a delivery is after an attempt. One that had ended before, and is sent again by hand, gets that one attempt. */
function afterAttempt(delivery: Delivery, { status, retryAfter }: Answer): Delivery {
  const attempts = delivery.attempts + 1;
  const next = delivery.state === "waiting" ? nextAttempt(attempts, Date.now(), retryAfter) : undefined;
  const state = isAccepted(status) ? "delivered" : next ? "waiting" : "failed";
  return { ...delivery, attempts, status, state, dueAt: next ?? Date.now() };
}

function store(env: Env, outcomes: Delivery[]): Promise<unknown> {
  const rows = outcomes.map(({ id, state, attempts, status, dueAt }) => ({ id, state, attempts, status, dueAt }));
  return atomically(
    env,
    jsonTables(rows).map(
      (
        table,
      ) => sql`update webhook_deliveries set (state, attempts, status, due_at) = (${jsonColumns("state", "attempts", "status", "dueAt")})
        from ${table} where webhook_deliveries.id = value ->> 'id'`,
    ),
  );
}

/** A receiver that answers 410 wants no more. */
async function attempt(env: Env, webhook: Webhook, delivery: Delivery): Promise<Delivery> {
  const answer = await post(env, webhook, delivery);
  if (answer.status === 410)
    await database(env).update(webhooks).set({ stopped: "gone" }).where(eq(webhooks.id, webhook.id));
  return afterAttempt(delivery, answer);
}

export async function sendOne(env: Env, webhook: Webhook, delivery: Delivery): Promise<Delivery> {
  const outcome = await attempt(env, webhook, delivery);
  await store(env, [outcome]);
  return outcome;
}

const isDueFor = (webhook: SQL | string, now: number) =>
  sql`webhook = ${webhook} and state = 'waiting' and priority in (0, 1) and due_at <= ${now}`;

/** Taking them is one statement, so two runs never send the same. */
async function lease(env: Env, { id }: Webhook, now: number): Promise<Delivery[]> {
  const db = database(env);
  const due = db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(and(isDueFor(id, now), sql`(select stopped from webhooks where id = ${id}) is null`))
    .orderBy(deliveries.priority, deliveries.dueAt)
    .limit(A_ROUND);
  const leased = await db
    .update(deliveries)
    .set({ dueAt: now + LEASE })
    .where(inArray(deliveries.id, due))
    .returning();
  return leased.toSorted((one, other) => one.priority - other.priority || one.createdAt - other.createdAt);
}

/** Tells whether to go on. After a failure the rest waits for the next run, so a receiver that is down gets few requests. */
async function sendRound(env: Env, webhook: Webhook): Promise<boolean> {
  const now = Date.now();
  const leased = await lease(env, webhook, now);
  let hasFailed = false;
  const outcomes = await pLimit(AT_ONCE).map(leased, async (delivery) => {
    if (hasFailed) return { ...delivery, dueAt: now };
    const outcome = await attempt(env, webhook, delivery);
    hasFailed ||= outcome.state !== "delivered";
    return outcome;
  });
  if (outcomes.length > 0) await store(env, outcomes);
  return !hasFailed && leased.length === A_ROUND;
}

export async function sendDue(env: Env): Promise<void> {
  const hasDue = sql`exists (select 1 from webhook_deliveries where ${isDueFor(sql`webhooks.id`, Date.now())})`;
  for (const webhook of await database(env)
    .select()
    .from(webhooks)
    .where(and(isNull(webhooks.stopped), hasDue)))
    for (let round = 0; round < ROUNDS_A_RUN; round++) if (!(await sendRound(env, webhook))) break;
}
