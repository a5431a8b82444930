import { sql } from "drizzle-orm";
import { routePath } from "#domain/addresses/paths.ts";
import { DAY, HOUR } from "#domain/time.ts";
import { countUpTo } from "#worker/platform/database.ts";
import { CRON_SILENCE, readHealth } from "#worker/platform/health.ts";
import { NEVER } from "#worker/platform/outbox.ts";
import { isRestoring } from "#worker/platform/restores.ts";
import { IS_FAILING } from "#worker/platform/schema/correspondence.ts";
import type { AppContext } from "../context.ts";
import { type Mail, notifyAdmins } from "./compose.ts";
import { storeAndSend } from "./delivery.ts";

// Tells the admins of trouble that nobody would see on the site.

async function alert(context: AppContext, kind: Mail["kind"], occasion: number, path: string): Promise<void> {
  const mails = await notifyAdmins(context, kind, occasion, path);
  if (mails.length > 0) await storeAndSend(context, mails);
}

export async function alertIfCronStopped(context: AppContext): Promise<void> {
  const last = await readHealth(context.env, "cron");
  if (last && Date.now() - last.at > CRON_SILENCE && !(await isRestoring(context.env)))
    await alert(context, "cronStopped", last.at, routePath("office/start"));
}

/** Once a day. While all mail fails, this one waits too, and is among the first to leave. */
export async function alertIfMailFails(context: AppContext, now: number): Promise<void> {
  const stuck = sql`select 1 from outbox where ${IS_FAILING} and due_at < ${NEVER} and attempts >= 3
    and created_at < ${now - HOUR} and coalesce(cause, '') not glob 'alert *'`;
  if (await countUpTo(context.env, stuck, 1))
    await alert(context, "mailFails", Math.floor(now / DAY), routePath("office/outbox"));
}
