import { routePath } from "#domain/addresses/paths.ts";
import { found } from "#domain/errors.ts";
import { MAILS_A_MINUTE } from "#domain/mail-quota.ts";
import { dayOf } from "#domain/time.ts";
import { fromServers } from "#worker/module/loading.ts";
import { type Statement, atomically } from "#worker/platform/database.ts";
import { logFailure } from "#worker/platform/log.ts";
import { ROUND, sendRound } from "#worker/platform/outbox.ts";
import { digest } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { notifyAdmins } from "./compose.ts";

/** Sends one round, and tells whether more may be due. If a vital mail is refused, the admins are told in the same go. */
export async function deliverRound(context: AppContext, now = Date.now()): Promise<boolean> {
  const { isFull, refused } = await sendRound(context.env, now);
  // A mailing is one occasion, and so is each address on each day.
  const occasions = refused
    .filter(({ isVital }) => isVital)
    .map(({ mailing, recipient, createdAt }) => mailing ?? digest(recipient, dayOf(createdAt)));
  const [kind] = occasions.length > 0 ? await fromServers("alertIfVitalMailFails") : [];
  if (!kind) return isFull;
  const alerts = await notifyAdmins(context, kind, found(occasions[0]), routePath("office/outbox"));
  if (alerts.length === 0) return isFull;
  const stored = await atomically(context.env, alerts);
  if (stored.some(({ meta }) => meta.changes > 0)) await sendRound(context.env, Math.max(now, Date.now()));
  return isFull;
}

/** Sends all that is due, until `deadline`. At about 33 queries a round, that stays within D1's 1,000 an invocation. */
export async function deliverAll(
  context: AppContext,
  now = Date.now(),
  deadline = Number.POSITIVE_INFINITY,
): Promise<void> {
  const rounds = MAILS_A_MINUTE / ROUND;
  for (let round = 0; round < rounds && Date.now() < deadline && (await deliverRound(context, now)); round++);
}

/** Stores a record together with its mails, and sends them without making anyone wait. */
export async function storeAndSend(context: AppContext, statements: Statement[]): Promise<void> {
  await atomically(context.env, statements);
  context.waitUntil(deliverRound(context).catch((error: unknown) => logFailure("sending mail", error)));
}
