import { randomBytes } from "node:crypto";
import { and, desc, eq, sql } from "drizzle-orm";
import { validate, requirePermission, msg, keysOf, invalid, found, type ListQuery, AppError } from "offizin";
import {
  containsWords,
  tokenOfSubmission,
  requireThat,
  randomId,
  listRows,
  digest,
  database,
  auditEntry,
  atomically,
  type AppContext,
} from "offizin/server";
import { z } from "zod";
import { isAllowedAddress } from "../domain/address.ts";
import { TOPICS } from "../domain/events.ts";
import { bodyOf } from "./queue.ts";
import { deliveries, type Delivery, type Webhook, webhooks } from "./schema.ts";
import { sendOne } from "./sending.ts";

// What an admin does on the screen.

const MOST_WEBHOOKS = 20;

const ticked = z.string().optional();
const webhookInput = z.object({
  address: z.string().trim().min(1).max(2000),
  published: ticked,
  withdrawn: ticked,
  notice: ticked,
});

/** The path of an address may be a secret, so the log has the host alone. */
const logged = (context: AppContext, action: string, { id, address }: Pick<Webhook, "id" | "address">) =>
  auditEntry(context, action, "webhook", id, new URL(address).host);

/** Tells the secret that its deliveries are signed with. */
export async function create(context: AppContext, input: unknown): Promise<string> {
  const { env, viewer } = context;
  requirePermission(viewer, "settings:manage");
  if (env.TRAINING) throw new AppError("conflict", "errors.notInTraining");
  const { address, ...chosen } = validate(webhookInput, input);
  if (!isAllowedAddress(address, Boolean(env.LOCAL))) throw invalid({ address: "errors.webhookAddress" });
  const topics = keysOf(TOPICS).filter((topic) => chosen[topic]);
  if (topics.length === 0) throw invalid({ notice: "errors.webhookTopics" });
  const id = digest(tokenOfSubmission(context, "webhook")).slice(0, 20);
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  const db = database(env);
  await atomically(env, [
    db
      .insert(webhooks)
      .values({ id, address, topics, secret, createdAt: Date.now() })
      .onConflictDoUpdate({ target: webhooks.id, set: { address, topics } }),
    requireThat("errors.webhookExists", sql`(select count(*) from webhooks where address = ${address}) = 1`),
    requireThat("errors.tooManyWebhooks", sql`(select count(*) from webhooks) <= ${MOST_WEBHOOKS}`),
    logged(context, "create", { id, address }),
  ]);
  return (await findWebhook(context, id)).secret;
}

async function findWebhook({ env, viewer }: AppContext, id: string): Promise<Webhook> {
  requirePermission(viewer, "settings:manage");
  return found(await database(env).select().from(webhooks).where(eq(webhooks.id, id)).get());
}

export async function remove(context: AppContext, id: string): Promise<void> {
  const db = database(context.env);
  await atomically(context.env, [
    logged(context, "remove", await findWebhook(context, id)),
    db.delete(webhooks).where(eq(webhooks.id, id)),
    db.delete(deliveries).where(eq(deliveries.webhook, id)),
  ]);
}

export async function setPaused(context: AppContext, id: string, isPaused: boolean): Promise<void> {
  await atomically(context.env, [
    logged(context, isPaused ? "disable" : "enable", await findWebhook(context, id)),
    database(context.env)
      .update(webhooks)
      .set({ stopped: isPaused ? "paused" : null })
      .where(eq(webhooks.id, id)),
  ]);
}

function requireDelivered({ state, status }: Delivery): void {
  if (state !== "delivered")
    throw new AppError("conflict", status ? msg("errors.webhookRefused", { status }) : "errors.webhookSilent");
}

export async function sendTest(context: AppContext, id: string): Promise<void> {
  const webhook = await findWebhook(context, id);
  const now = Date.now();
  const test = { id: `msg_${randomId()}`, webhook: id, event: "test", body: bodyOf(context, "test", now) };
  // It is never waiting, so it is not retried.
  const stored = await database(context.env)
    .insert(deliveries)
    .values({ ...test, state: "failed", priority: 1, createdAt: now, dueAt: now })
    .returning()
    .get();
  requireDelivered(await sendOne(context.env, webhook, stored));
}

export async function sendAgain(context: AppContext, id: string): Promise<void> {
  requirePermission(context.viewer, "settings:manage");
  const delivery = found(await database(context.env).select().from(deliveries).where(eq(deliveries.id, id)).get());
  requireDelivered(await sendOne(context.env, await findWebhook(context, delivery.webhook), delivery));
}

/** Gives the deliveries that have failed for good their whole schedule again. */
export async function retryFailed(context: AppContext, id: string): Promise<void> {
  await findWebhook(context, id);
  await database(context.env)
    .update(deliveries)
    .set({ state: "waiting", attempts: 0, dueAt: Date.now() })
    .where(and(eq(deliveries.webhook, id), sql`state = 'failed' and event <> 'test'`));
}

export async function overview(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "settings:manage");
  const { state } = query.filters;
  const { id, address, topics, stopped } = webhooks;
  const hasFailed = sql`exists (select 1 from webhook_deliveries where webhook = webhooks.id and state = 'failed' and event <> 'test')`;
  const [all, listed] = await Promise.all([
    database(context.env)
      .select({ id, address, topics, stopped, hasFailed: hasFailed.mapWith(Boolean) })
      .from(webhooks)
      .orderBy(webhooks.createdAt),
    listRows(context, deliveries, query, {
      where: and(state ? sql`state = ${state}` : undefined, containsWords(sql`lower(body)`, query.q.toLowerCase())),
      sortable: {},
      order: [desc(deliveries.createdAt)],
    }),
  ]);
  return { webhooks: all, deliveries: listed };
}
