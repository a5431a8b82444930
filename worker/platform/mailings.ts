import { type SQL, sql } from "drizzle-orm";
import type { Statement } from "./database.ts";
import { type OutboxEntry, PRIORITY } from "./outbox.ts";

// A mailing is one text for many people. It is named by an item and one revision of it.

export const mailingName = (id: string, revision: number): string => `${id}@${revision}`;

/** Of any revision. "A" is the character after "@". */
export const isMailingOf = (id: string): SQL => sql`mailing > ${`${id}@`} and mailing < ${`${id}A`}`;

export const IS_UNSENT = sql`mailing is not null and due_at is not null`;

/** Takes mails out of the outbox, so that their recipients count as not yet mailed. */
export function withdrawMails(which: SQL): Statement[] {
  return [
    sql`delete from mailing_recipients where (mailing, email) in (select mailing, recipient from outbox where ${which})`,
    sql`delete from outbox where ${which}`,
  ];
}

/** A mail that has been taken for sending is left to arrive. */
export const cancelMailings = (id: string, except = ""): Statement[] =>
  withdrawMails(
    sql`${IS_UNSENT} and ${isMailingOf(id)} and mailing != ${except} and (due_at <= ${Date.now()} or last_error is not null)`,
  );

/** Those of a query's `email`s that have not had a mailing, as a FROM with its WHERE. */
export const unmailed = (mailing: string, recipients: SQL): SQL =>
  sql`(${recipients}) as wanted where not exists (select 1 from mailing_recipients where mailing = ${mailing} and email = wanted.email)`;

/** Queues a mail for each `email` of a query that has not had this mailing. Both statements belong in one batch. */
export function enqueueMailing(
  mailing: string,
  { sender, subject, text, html, isVital = false }: OutboxEntry,
  recipients: SQL,
): Statement[] {
  const now = Date.now();
  const rows = unmailed(mailing, recipients);
  return [
    sql`insert into outbox (mailing, recipient, sender, subject, text, html, headers, is_vital, priority, due_at, created_at)
      select ${mailing}, email, ${JSON.stringify(sender)}, ${subject}, ${text}, ${html}, '{}', ${Number(isVital)}, ${PRIORITY.mailing}, ${now}, ${now} from ${rows}`,
    sql`insert into mailing_recipients select ${mailing}, email from ${rows}`,
  ];
}
