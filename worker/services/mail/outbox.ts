import { and, asc, desc, eq, inArray, isNull, lt, sql } from "drizzle-orm";
import { routePath } from "#domain/addresses/paths.ts";
import { AppError, found, notFound } from "#domain/errors.ts";
import { msg } from "#domain/messages.ts";
import { COUNTED_AHEAD, type ListQuery } from "#domain/paging.ts";
import { requirePermission } from "#domain/permissions.ts";
import { SECOND } from "#domain/time.ts";
import { atomically, countUpTo, database } from "#worker/platform/database.ts";
import { logFailure } from "#worker/platform/log.ts";
import { withdrawMails } from "#worker/platform/mailings.ts";
import { enqueue, NEVER, PRIORITY } from "#worker/platform/outbox.ts";
import { IS_FAILING, outbox } from "#worker/platform/schema/correspondence.ts";
import { randomId } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { listRows } from "../listing.ts";
import { type Mail, composeMails } from "./compose.ts";
import { deliverAll, deliverRound } from "./delivery.ts";

/** Work after an answer may last 30 s. */
const BACKGROUND_TIME = 20 * SECOND;

/** The mails that have failed, and how many others are waiting for their turn. */
export async function failing(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "mail:manage");
  const [{ rows, total }, waiting] = await Promise.all([
    listRows(context, outbox, query, { where: IS_FAILING, sortable: {}, order: [asc(outbox.id)] }),
    countUpTo(
      context.env,
      sql`select 1 from outbox where due_at is not null and last_error is null`,
      COUNTED_AHEAD + 1,
    ),
  ]);
  const mails = rows.map(({ id, recipient, subject, attempts, dueAt, lastError }) => ({
    id,
    recipient,
    subject,
    attempts,
    dueAt: dueAt === NEVER ? null : dueAt,
    lastError,
  }));
  return { mails, total, waiting };
}

/** Makes a failing mail due at once, or all that are not refused for good. The answer waits for the first round, and the others follow it. */
export async function retry(context: AppContext, id?: number): Promise<void> {
  const { env, viewer } = context;
  requirePermission(viewer, "mail:manage");
  const now = Date.now();
  await database(env)
    .update(outbox)
    .set({ dueAt: 0, lastError: null })
    .where(and(IS_FAILING, id ? eq(outbox.id, id) : lt(outbox.dueAt, NEVER)));
  if (await deliverRound(context, now)) deliverInBackground(context);
}

/** Sends as much as there is time for after the answer. Cron does the rest. */
export function deliverInBackground(context: AppContext): void {
  const now = Date.now();
  context.waitUntil(
    deliverAll(context, now, now + BACKGROUND_TIME).catch((error: unknown) => logFailure("sending mail", error)),
  );
}

export async function discard({ env, viewer }: AppContext, id: number): Promise<void> {
  requirePermission(viewer, "mail:manage");
  await atomically(env, withdrawMails(sql`${IS_FAILING} and id = ${id}`));
}

/** Waits for the mail service, so that the sender learns what it said. */
export async function sendNow(context: AppContext, mails: Mail[]): Promise<void> {
  const { env } = context;
  const entries = (await composeMails(context, mails)).map((mail) => ({
    ...mail,
    cause: randomId(),
    priority: PRIORITY.urgent,
  }));
  await atomically(
    env,
    entries.map((mail) => enqueue(env, mail)),
  );
  await deliverRound(context);
  const [failed] = await database(env)
    .delete(outbox)
    .where(
      and(
        IS_FAILING,
        inArray(
          outbox.cause,
          entries.map(({ cause }) => cause),
        ),
      ),
    )
    .returning();
  if (failed) throw new AppError("unavailable", msg("errors.sendingFailed", { lastError: failed.lastError ?? "" }));
}

export async function sendTest(context: AppContext): Promise<void> {
  const { viewer, locale } = context;
  requirePermission(viewer, "settings:manage");
  await sendNow(context, [{ kind: "test", to: found(viewer.staff).email, locale, path: routePath("home") }]);
}

/** Only local runs keep what they sent. */
export async function sentLocally({ env }: AppContext) {
  if (!env.LOCAL) throw notFound();
  const { recipient: to, subject, text, html, calendar } = outbox;
  return database(env)
    .select({ to, subject, text, html, calendar })
    .from(outbox)
    .where(isNull(outbox.dueAt))
    .orderBy(desc(outbox.id))
    .limit(500);
}
