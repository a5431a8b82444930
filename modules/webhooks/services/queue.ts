import { sql } from "drizzle-orm";
import {
  jsonTables,
  jsonColumns,
  digest,
  database,
  atomically,
  type Publication,
  type AppContext,
} from "offizin/server";
import { eventOf } from "../domain/events.ts";
import { KEPT_FOR } from "../domain/retries.ts";
import { webhooks } from "./schema.ts";

export const bodyOf = ({ env }: AppContext, event: string, at: number, data: object = {}): string =>
  JSON.stringify({ type: event, timestamp: new Date(at).toJSON(), data: { site: env.SITE_ADDRESS, ...data } });

/** Stores a delivery for each webhook that has asked for it. The publications come from a log, so a crash loses none. */
export async function queueDeliveries(context: AppContext, publications: Publication[]): Promise<void> {
  const { env } = context;
  const all = await database(env).select().from(webhooks);
  const now = Date.now();
  const rows = publications.flatMap(({ type, id, sequence, revision, at }) => {
    const event = eventOf(type, revision);
    if (!event || at < now - KEPT_FOR) return [];
    return all
      .filter(({ topics, createdAt }) => topics.includes(event.topic) && createdAt <= at)
      .map((webhook) => ({
        // A restore takes an item's sequence back, so the time belongs to the cause too.
        key: `msg_${digest(webhook.id, type, id, `${sequence} ${at}`).slice(0, 32)}`,
        webhook: webhook.id,
        event: event.name,
        type,
        id,
        body: bodyOf(context, event.name, at, { type, id, revision }),
        at,
        priority: event.topic === "notice" ? 0 : 1,
      }));
  });
  for (const table of jsonTables(rows))
    await atomically(env, [
      sql`insert or ignore into webhook_deliveries (id, webhook, event, item_type, item_id, body, created_at, due_at, priority)
        select ${jsonColumns("key", "webhook", "event", "type", "id", "body", "at", "at", "priority")} from ${table}
        where value ->> 'webhook' in (select id from webhooks)`,
    ]);
}
