import { and, desc, eq, isNotNull, isNull } from "drizzle-orm";
import { demand } from "../../domain/permissions.ts";
import { Refusal, found, notFound, said } from "../../domain/refusal.ts";
import { atomically, database } from "../../platform/database.ts";
import { deliver } from "../../platform/outbox.ts";
import { outbox } from "../../platform/schema/correspondence.ts";
import { randomId } from "../../platform/secrets.ts";
import type { Call } from "../call.ts";
import { post } from "./letters.ts";

const SHOWN = 200;
const isFailing = and(isNotNull(outbox.dueAt), isNotNull(outbox.lastError));

export async function failing({ env, viewer }: Call) {
  demand(viewer, "people:manage");
  const { id, recipient, subject, attempts, dueAt, lastError, createdAt } = outbox;
  return database(env)
    .select({ id, recipient, subject, attempts, dueAt, lastError, createdAt })
    .from(outbox)
    .where(isFailing)
    .orderBy(id)
    .limit(SHOWN);
}

/** Makes a failing mail due at once, or all of them. */
export async function retry({ env, viewer }: Call, id?: number): Promise<void> {
  demand(viewer, "people:manage");
  await database(env)
    .update(outbox)
    .set({ dueAt: 0 })
    .where(and(isFailing, id ? eq(outbox.id, id) : undefined));
  await deliver(env);
}

export async function discard({ env, viewer }: Call, id: number): Promise<void> {
  demand(viewer, "people:manage");
  await database(env)
    .delete(outbox)
    .where(and(isFailing, eq(outbox.id, id)));
}

/** Waits for the mail service, so that the admin learns what it said. */
export async function sendTest(call: Call): Promise<void> {
  demand(call.viewer, "settings:manage");
  const cause = randomId();
  await atomically(
    call.env,
    await post(call, { kind: "test", to: found(call.viewer.staff).email, locale: call.locale, path: "", cause }),
  );
  await deliver(call.env);
  const [failed] = await database(call.env)
    .delete(outbox)
    .where(and(isFailing, eq(outbox.cause, cause)))
    .returning();
  if (failed)
    throw new Refusal(
      "unavailable",
      said(`Der Versand schlug fehl: ${failed.lastError}`, `Sending failed: ${failed.lastError}`),
    );
}

/** Only local runs keep what they sent. */
export async function sentLocally({ env }: Call) {
  if (!env.LOCAL) throw notFound();
  const { recipient: to, subject, text, html } = outbox;
  return database(env)
    .select({ to, subject, text, html })
    .from(outbox)
    .where(isNull(outbox.dueAt))
    .orderBy(desc(outbox.id))
    .limit(500);
}
