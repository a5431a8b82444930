import { and, eq, inArray, lte, sql } from "drizzle-orm";
import { DAY, found, HOUR, mapValues, MINUTE, SECOND } from "offizin";
import { type AppContext, atomically, database, digest, type Env, jsonList, siteLink } from "offizin/server";
import type { Subscriber } from "#modules/newsletter/exports.ts";
import { IS_RECIPIENT, leavingAll, subscribers } from "#modules/newsletter/server.ts";
import { BREVO_WEBHOOK_PATH } from "../domain/paths.ts";
import { Brevo, BrevoError, type Contact, CONTACTS_A_PAGE } from "./client.ts";
import { type BrevoProgress, brevoQueue, brevoState } from "./schema.ts";

// Keeps Brevo's lists equal to who may be written to. The queue names addresses, never changes: for each, both sides are
// read and made to agree, so repeats and their order do no harm.

const ATTRIBUTES = { FIRSTNAME: "firstName", LASTNAME: "lastName", COUNTRY: "country" } as const;
const LEASE = 3 * MINUTE;
const ADDRESSES_A_ROUND = 20;
/** After midnight UTC. */
const COMPARISON_TIME = 2 * HOUR;

const listName = ({ kind, locale }: Subscriber) => `${kind} ${locale}`;
const attributesOf = (subscriber: Subscriber | undefined) =>
  mapValues(ATTRIBUTES, (field) => subscriber?.[field] ?? "");

interface Run {
  env: Env;
  brevo: Brevo;
  progress: BrevoProgress;
}

async function recipientsAmong(env: Env, emails: string[]): Promise<Map<string, Subscriber>> {
  const rows = await database(env)
    .select()
    .from(subscribers)
    .where(and(inArray(subscribers.email, jsonList(emails)), IS_RECIPIENT));
  return new Map(rows.map((row) => [row.email, row]));
}

const ownLists = ({ progress }: Run, ids: number[] | null | undefined) =>
  (ids ?? []).filter((id) => Object.values(progress.lists ?? {}).includes(id));

const hasOptedOut = (run: Run, contact: Contact) =>
  contact.emailBlacklisted || ownLists(run, contact.listUnsubscribed).length > 0;

/** One who is also on a list of the company's own stays there. One who is blocked stays blocked, without a name. */
async function takeOffLists(run: Run, email: string, contact: Contact): Promise<void> {
  const unlinkListIds = ownLists(run, contact.listIds);
  if (unlinkListIds.length === 0) return;
  if (unlinkListIds.length < contact.listIds.length) return run.brevo.update(email, { unlinkListIds });
  if (contact.emailBlacklisted) return run.brevo.update(email, { unlinkListIds, attributes: attributesOf(undefined) });
  return run.brevo.remove(email);
}

async function reconcile(run: Run, email: string, wanted: Subscriber | undefined): Promise<void> {
  const { env, brevo, progress } = run;
  const contact = await brevo.contact(email);
  if (!wanted) return contact && takeOffLists(run, email, contact);

  const optedOutAt = contact && hasOptedOut(run, contact) ? Date.parse(contact.modifiedAt) : 0;
  // Only a consent that is newer lifts a block. Leaving queues the address again.
  if (optedOutAt >= (wanted.confirmedAt ?? 0)) {
    await atomically(env, leavingAll([{ email, at: optedOutAt }]));
    return;
  }

  const listId = ((progress.lists ??= {})[listName(wanted)] ??= await brevo.list(
    found(progress.folderId),
    listName(wanted),
  ));
  const values = { listIds: [listId], attributes: attributesOf(wanted) };
  if (!contact) return brevo.add(email, values);
  const unlinkListIds = ownLists(run, contact.listIds).filter((id) => id !== listId);
  await brevo.update(email, {
    ...values,
    ...(unlinkListIds.length > 0 && { unlinkListIds }),
    ...(optedOutAt > 0 && { emailBlacklisted: false }),
  });
}

/** Tells whether there was anything to do. */
async function pushRound(run: Run): Promise<boolean> {
  const { env } = run;
  // The newest first, so that someone who leaves does not wait for a first upload to end.
  const due = await database(env)
    .select()
    .from(brevoQueue)
    .where(eq(brevoQueue.state, "due"))
    .orderBy(sql`id desc`)
    .limit(ADDRESSES_A_ROUND);
  if (due.length === 0) return false;
  const wanted = await recipientsAmong(
    env,
    due.map(({ email }) => email),
  );
  const ticks = [];
  try {
    for (const { id, email } of due) {
      const refusal = await reconcile(run, email, wanted.get(email)).catch((error: Error) =>
        error instanceof BrevoError && [400, 404].includes(error.status) ? error.message : Promise.reject(error),
      );
      ticks.push(
        refusal
          ? sql`update brevo_queue set state = 'refused', error = ${refusal} where id = ${id}`
          : sql`delete from brevo_queue where id = ${id}`,
      );
    }
  } finally {
    if (ticks.length > 0) await atomically(env, ticks);
  }
  return true;
}

async function beginComparison({ env, brevo, progress }: Run, host: string): Promise<void> {
  progress.folderId = await brevo.folder(`Offizin ${host}`, progress.folderId);
  progress.lists = await brevo.lists(progress.folderId);
  await atomically(env, [
    sql`delete from brevo_queue where state = 'refused'`,
    sql`insert or ignore into brevo_queue (email, state) select email, 'unseen' from subscribers where ${IS_RECIPIENT}`,
  ]);
  progress.comparing = { lists: Object.values(progress.lists), offset: 0 };
}

/** Queues what differs on the next page of a list, and after the last one those whom no list had. */
async function comparePage(
  run: Run,
  { lists: [listId, ...later], offset }: NonNullable<BrevoProgress["comparing"]>,
  now: number,
): Promise<void> {
  const { env, brevo, progress } = run;
  if (listId === undefined) {
    await atomically(env, [sql`update brevo_queue set state = 'due' where state = 'unseen'`]);
    Object.assign(progress, { comparing: undefined, comparedAt: now });
    return;
  }
  const page = await brevo.contactsOf(listId, offset);
  const contacts = new Map(
    page.flatMap((contact) => (contact.email ? [[contact.email.toLowerCase(), contact] as const] : [])),
  );
  const wanted = await recipientsAmong(env, [...contacts.keys()]);
  const isRight = ([email, contact]: [string, Contact]) => {
    const subscriber = wanted.get(email);
    return !!subscriber && progress.lists?.[listName(subscriber)] === listId && !hasOptedOut(run, contact);
  };
  const emails = (right: boolean) =>
    jsonList([...contacts].filter((entry) => isRight(entry) === right).map(([email]) => email));
  await atomically(env, [
    sql`delete from brevo_queue where +state = 'unseen' and email in ${emails(true)}`,
    sql`insert or replace into brevo_queue (email) select value from ${emails(false)}`,
  ]);
  progress.comparing =
    page.length < CONTACTS_A_PAGE
      ? { lists: later, offset: 0 }
      : { lists: [listId, ...later], offset: offset + page.length };
}

async function work(run: Run, webhook: URL, key: string, now: number, deadline: number): Promise<void> {
  const { brevo, progress } = run;
  const setUpFor = digest(key, webhook.href).slice(0, 16);
  if (progress.setUpFor !== setUpFor) {
    await brevo.ensureAttributes(Object.keys(ATTRIBUTES));
    await brevo.ensureWebhook(webhook.href);
    Object.assign(progress, { setUpFor, comparing: undefined, comparedAt: 0 });
  }
  const lastNight = Math.floor((now - COMPARISON_TIME) / DAY) * DAY + COMPARISON_TIME;
  if (!progress.comparing && (progress.comparedAt ?? 0) < lastNight) await beginComparison(run, webhook.host);
  while (Date.now() < deadline) {
    if (await pushRound(run)) continue;
    if (!progress.comparing) return;
    await comparePage(run, progress.comparing, now);
  }
}

/** Does what is due for `time`. A failure leaves the queue as it is, and is kept for the screen. */
export async function syncBrevo(context: AppContext, now: number, time = 40 * SECOND): Promise<void> {
  const { env } = context;
  const db = database(env);
  const key = env.BREVO_API_KEY;
  if (!key) {
    await atomically(env, [sql`delete from brevo_state`, sql`delete from brevo_queue`]);
    return;
  }

  const [leased] = await db
    .insert(brevoState)
    .values({ id: 1, progress: {}, pausedUntil: now + LEASE })
    .onConflictDoUpdate({
      target: brevoState.id,
      set: { pausedUntil: now + LEASE },
      setWhere: lte(brevoState.pausedUntil, now),
    })
    .returning();
  if (!leased) return;
  const { progress } = leased;
  let pausedUntil = 0;
  try {
    await work(
      { env, brevo: new Brevo(env, key), progress },
      new URL(siteLink(context, BREVO_WEBHOOK_PATH)),
      key,
      now,
      Date.now() + time,
    );
    progress.failure = undefined;
  } catch (error) {
    if (!(error instanceof BrevoError)) throw error;
    progress.failure = { text: error.message, since: progress.failure?.since ?? now };
    // Calls that are not about contacts are allowed 100 an hour, so a fault that lasts is tried less often.
    pausedUntil = now + Math.max(error.pause, Math.min(now - progress.failure.since, 10 * MINUTE));
  } finally {
    await db.update(brevoState).set({ progress, pausedUntil });
  }
}
