import { and, desc, eq, isNotNull, isNull } from "drizzle-orm";
import { routePath } from "#domain/addresses/paths.ts";
import { AppError, found, notFound } from "#domain/errors.ts";
import { msg } from "#domain/messages.ts";
import { requirePermission } from "#domain/permissions.ts";
import { atomically, database } from "#worker/platform/database.ts";
import { deliver } from "#worker/platform/outbox.ts";
import { outbox } from "#worker/platform/schema/correspondence.ts";
import { randomId } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { queueMail } from "./compose.ts";

const SHOWN = 200;
const isFailing = and(isNotNull(outbox.dueAt), isNotNull(outbox.lastError));

export async function failing({ env, viewer }: AppContext) {
  requirePermission(viewer, "people:manage");
  const { id, recipient, subject, attempts, dueAt, lastError, createdAt } = outbox;
  return database(env)
    .select({ id, recipient, subject, attempts, dueAt, lastError, createdAt })
    .from(outbox)
    .where(isFailing)
    .orderBy(id)
    .limit(SHOWN);
}

/** Makes a failing mail due at once, or all of them. */
export async function retry({ env, viewer }: AppContext, id?: number): Promise<void> {
  requirePermission(viewer, "people:manage");
  await database(env)
    .update(outbox)
    .set({ dueAt: 0 })
    .where(and(isFailing, id ? eq(outbox.id, id) : undefined));
  await deliver(env);
}

export async function discard({ env, viewer }: AppContext, id: number): Promise<void> {
  requirePermission(viewer, "people:manage");
  await database(env)
    .delete(outbox)
    .where(and(isFailing, eq(outbox.id, id)));
}

/** Waits for the mail service, so that the admin learns what it said. */
export async function sendTest(context: AppContext): Promise<void> {
  requirePermission(context.viewer, "settings:manage");
  const cause = randomId();
  await atomically(
    context.env,
    await queueMail(context, {
      kind: "test",
      to: found(context.viewer.staff).email,
      locale: context.locale,
      path: routePath("home"),
      cause,
    }),
  );
  await deliver(context.env);
  const [failed] = await database(context.env)
    .delete(outbox)
    .where(and(isFailing, eq(outbox.cause, cause)))
    .returning();
  if (failed) throw new AppError("unavailable", msg("errors.sendingFailed", { lastError: failed.lastError ?? "" }));
}

/** Only local runs keep what they sent. */
export async function sentLocally({ env }: AppContext) {
  if (!env.LOCAL) throw notFound();
  const { recipient: to, subject, text, html } = outbox;
  return database(env)
    .select({ to, subject, text, html })
    .from(outbox)
    .where(isNull(outbox.dueAt))
    .orderBy(desc(outbox.id))
    .limit(500);
}
