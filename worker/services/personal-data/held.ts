import { type SQL, and, eq, inArray, ne, sql } from "drizzle-orm";
import { routePath } from "#domain/addresses/paths.ts";
import { UNFINISHED } from "#domain/safety/reports.ts";
import { withoutAuthor } from "#domain/safety/search-words.ts";
import { database, jsonList, type Statement } from "#worker/platform/database.ts";
import { requireThat } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { privateKey, withFiles } from "#worker/platform/files.ts";
import { logFailure } from "#worker/platform/log.ts";
import { professionals } from "#worker/platform/schema/accounts.ts";
import { bookings } from "#worker/platform/schema/bookings.ts";
import { enquiries, outbox, strayFiles, subscribers } from "#worker/platform/schema/correspondence.ts";
import { ATTACHED_BLOB, reports } from "#worker/platform/schema/safety.ts";
import { digest } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { type Mail, queueMail } from "../mail/compose.ts";
import { storeAndSend } from "../mail/delivery.ts";
import { markAsStray } from "../media/attachments.ts";
import { leaving } from "../newsletter/store.ts";
import { deleteDismissed } from "../safety/store.ts";

// Everything that we hold about one address. Callers check who may ask.

export async function collect({ env }: AppContext, email: string, { drafts }: { drafts: boolean }) {
  const db = database(env);
  const [account, subscription, sent, reported, mails, booked] = await Promise.all([
    db.select().from(professionals).where(eq(professionals.email, email)).get(),
    db.select().from(subscribers).where(eq(subscribers.email, email)).get(),
    db
      .select()
      .from(enquiries)
      .where(and(eq(enquiries.email, email), drafts ? undefined : ne(enquiries.state, "draft"))),
    db
      .select()
      .from(reports)
      .where(and(eq(reports.email, email), ne(reports.status, "dismissed"))),
    db.select({ subject: outbox.subject, createdAt: outbox.createdAt }).from(outbox).where(eq(outbox.recipient, email)),
    db
      .select({
        event: bookings.event,
        title: sql<string>`told ->> 'title'`,
        state: bookings.state,
        createdAt: bookings.createdAt,
        endsAt: bookings.endsAt,
      })
      .from(bookings)
      .where(sql`professional_id in (select id from professionals where email = ${email})`),
  ]);
  const without = <Row extends object>(row: Row | undefined, ...secret: (keyof Row)[]) =>
    row ? Object.fromEntries(Object.entries(row).filter(([name]) => !secret.includes(name as keyof Row))) : null;
  return {
    email,
    professional: without(account, "passwordHash", "folded"),
    newsletter: without(subscription, "unsubscribeKey", "folded"),
    bookings: booked,
    enquiries: sent.map((enquiry) => without(enquiry, "folded", "screened")),
    reports: reported.map((report) =>
      drafts ? without(report, "folded", "log", "assessment", "reportedBy") : without(report, "folded"),
    ),
    mails,
  };
}

/** With times that a person can read. */
export function asFile(held: Awaited<ReturnType<typeof collect>>): string {
  const isTime = (name: string) => /^(at|reportBy|\w+At)$/.test(name);
  return JSON.stringify(
    held,
    (name, value: unknown) => (typeof value === "number" && isTime(name) ? new Date(value).toJSON() : value),
    2,
  );
}

/** A file that a report holds stays, although the inbox has given it up. */
export async function removeStrayFiles(env: Env, now: number): Promise<void> {
  const db = database(env);
  const stray = await db
    .select({
      blob: strayFiles.blob,
      isHeld: sql`exists (select 1 from reports where ${ATTACHED_BLOB} = +stray_files.blob)`,
    })
    .from(strayFiles)
    .where(sql`remove_at <= ${now}`)
    .limit(1000);
  const blobs = stray.map(({ blob }) => blob);
  if (blobs.length === 0) return;
  const keys = stray.filter(({ isHeld }) => !isHeld).map(({ blob }) => privateKey(blob));
  if (keys.length > 0) await withFiles(env, (files) => files.delete(keys));
  await db.delete(strayFiles).where(inArray(strayFiles.blob, jsonList(blobs)));
}

/** Deletes what is stored about some addresses, apart from the register and the mailing list. `emails` is for `email in`. */
export function deletionsFor(emails: SQL): Statement[] {
  const accounts = sql`(select id from professionals where email in ${emails})`;
  return [
    markAsStray(
      sql`select attachment from enquiries where email in ${emails} union all select proof from professionals where email in ${emails}`,
    ),
    sql`delete from sessions where account_id in ${accounts}`,
    sql`delete from tokens where subject in ${emails} or subject in ${accounts}`,
    sql`delete from bookings where professional_id in ${accounts}`,
    sql`delete from guests where email in ${emails} or claim ->> 'email' in ${emails}`,
    ...["enquiries", "professionals", "mailing_recipients"].map(
      (table) => sql`delete from ${sql.raw(table)} where email in ${emails}`,
    ),
    sql`delete from outbox where recipient in ${emails}`,
    ...deleteDismissed(sql`email in ${emails}`),
  ];
}

/**
 * Reports of suspected side effects must be kept by law (GDPR art. 17(3)(b)). A finished one loses its author. An open
 * one keeps their contact details until it is closed, and they are told so.
 */
export async function eraseAll(context: AppContext, email: string, alongside: Statement[] = []): Promise<void> {
  const { env, waitUntil } = context;
  const db = database(env);
  const theirs = await db.select().from(reports).where(eq(reports.email, email));
  const open = theirs.filter(({ status }) => UNFINISHED.includes(status));
  const finished = theirs.filter(({ status }) => status === "reported" || status === "closed");
  const steps = theirs.reduce((sum, { log }) => sum + 1 + log.length, 0);
  const notice = open.slice(0, 1).map(({ locale }): Mail => ({
    kind: "contactKept",
    to: email,
    locale,
    path: routePath("contact"),
    cause: `erased ${digest(email)}`,
  }));
  await storeAndSend(context, [
    // No report may have come or moved on since they were read.
    requireThat(sql`(select total(1 + json_array_length(log)) from reports where email = ${email}) = ${steps}`),
    ...leaving(email),
    ...deletionsFor(jsonList([email])),
    db.update(reports).set({ authorErased: true, changedAt: Date.now() }).where(eq(reports.email, email)),
    ...finished.map((report) => db.update(reports).set(withoutAuthor(report)).where(eq(reports.id, report.id))),
    sql`insert or replace into erasures (hash, at) values (${digest(email)}, ${Date.now()})`,
    ...(await queueMail(context, ...notice)),
    ...alongside,
  ]);
  waitUntil(removeStrayFiles(env, Date.now()).catch((error: unknown) => logFailure("removing files", error)));
}
