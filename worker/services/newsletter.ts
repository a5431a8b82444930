import { and, desc, eq, isNotNull, isNull, sql } from "drizzle-orm";
import { isOneOf, keysOf } from "../domain/collections.ts";
import { newsletterForm } from "../domain/forms/newsletter.ts";
import type { Locale } from "../domain/locales.ts";
import type { ListQuery } from "../domain/paging.ts";
import { SUBSCRIBER_KINDS } from "../domain/people.ts";
import { demand } from "../domain/permissions.ts";
import { DAY } from "../domain/time.ts";
import { validate } from "../domain/validation.ts";
import { atomically, containsWords, database, type Statement } from "../platform/database.ts";
import { subscribers } from "../platform/schema/correspondence.ts";
import { randomToken } from "../platform/secrets.ts";
import { demandToken, findToken, issueToken, linkGone, revokeTokens, spendToken } from "./accounts/tokens.ts";
import { siteLink, type Call } from "./call.ts";
import { writeCsv } from "./csv.ts";
import { guardAgainstFloods, guardRecipient, isBot, submissionId } from "./guards.ts";
import { listRows } from "./listing.ts";
import { forgetCauses, post, storeAndSend, wasPosted, wordingFor, type Letter } from "./mail/letters.ts";
import { auditEntry } from "./office/audit.ts";

type Subscriber = typeof subscribers.$inferSelect;

/** Takes RFC 8058's one-click POST, and sends a browser on to the page with the button. */
const unsubscribeLink = (call: Call, { unsubscribeKey }: Subscriber) =>
  siteLink(call, `/api/newsletter/unsubscribe/${unsubscribeKey}`);

function subscribedLetter(call: Call, subscriber: Subscriber): Letter {
  return {
    kind: "subscribed",
    to: subscriber.email,
    locale: subscriber.locale,
    path: `newsletter-unsubscribe/${subscriber.unsubscribeKey}`,
    headers: {
      "List-Unsubscribe": `<${unsubscribeLink(call, subscriber)}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
  };
}

/** Stores a request or a consent. What someone has confirmed is never overwritten. */
export function enrol({ env }: Call, subscriber: Omit<Subscriber, "unsubscribeKey">): Statement {
  return database(env)
    .insert(subscribers)
    .values({ ...subscriber, unsubscribeKey: randomToken() })
    .onConflictDoUpdate({ target: subscribers.email, set: subscriber, setWhere: isNull(subscribers.confirmedAt) });
}

/** Answers the same for a known and an unknown address, and only once the mail is in the outbox. */
export async function signUp(call: Call, input: unknown, locale: Locale = call.locale): Promise<void> {
  await guardAgainstFloods(call);
  const form = validate(newsletterForm, input);
  const cause = submissionId("newsletter", form, locale);
  if (isBot(input) || (await wasPosted(call, cause))) return;
  const { mail: email, salutation, forename: firstName, surname: lastName, country } = form;
  await guardRecipient(call, email);

  const known = await database(call.env).select().from(subscribers).where(eq(subscribers.email, email)).get();
  if (known?.confirmedAt) return storeAndSend(call, await post(call, { ...subscribedLetter(call, known), cause }));

  const { token, store } = issueToken(call, "newsletter", email, 7 * DAY);
  const wording = wordingFor(locale).newsletterConsent;
  await storeAndSend(call, [
    enrol(call, {
      email,
      kind: "user",
      salutation,
      firstName,
      lastName,
      country,
      locale,
      wording,
      requestedAt: Date.now(),
      confirmedAt: null,
    }),
    store,
    ...(await post(call, { kind: "confirmNewsletter", to: email, locale, path: `newsletter-confirm/${token}`, cause })),
  ]);
}

export async function isConfirmLinkUsable(call: Call, token: string): Promise<boolean> {
  return (await findToken(call, token, "newsletter")) !== undefined;
}

export async function confirm(call: Call, token: string): Promise<void> {
  const link = await demandToken(call, token, "newsletter");
  const db = database(call.env);
  const subscriber = await db.select().from(subscribers).where(eq(subscribers.email, link.subject)).get();
  if (!subscriber) throw linkGone();
  await storeAndSend(call, [
    ...spendToken(call, link),
    db
      .update(subscribers)
      .set({ confirmedAt: subscriber.confirmedAt ?? Date.now() })
      .where(eq(subscribers.email, link.subject)),
    ...(await post(call, subscribedLetter(call, subscriber))),
  ]);
}

export async function localeOfSubscriber({ env }: Call, key: string): Promise<Locale | undefined> {
  return (await database(env).select().from(subscribers).where(eq(subscribers.unsubscribeKey, key)).get())?.locale;
}

/** Deletes the subscriber. Doing it again is no error. */
export async function unsubscribe(call: Call, key: string): Promise<void> {
  const [gone] = await database(call.env).delete(subscribers).where(eq(subscribers.unsubscribeKey, key)).returning();
  if (gone) await atomically(call.env, [forgetCauses(call, gone.email), revokeTokens(call, gone.email)]);
}

export async function list(call: Call, query: ListQuery) {
  demand(call.viewer, "people:manage");
  const { kind, state } = query.filters;
  const { rows, total } = await listRows(call, subscribers, query, {
    where: and(
      containsWords(
        sql`email || ' ' || lower(first_name || ' ' || last_name) || ' ' || first_name || ' ' || last_name`,
        query.q,
      ),
      isOneOf(keysOf(SUBSCRIBER_KINDS), kind) ? eq(subscribers.kind, kind) : undefined,
      state ? (state === "confirmed" ? isNotNull : isNull)(subscribers.confirmedAt) : undefined,
    ),
    sortable: { email: subscribers.email, lastName: subscribers.lastName, requestedAt: subscribers.requestedAt },
    order: [desc(subscribers.requestedAt)],
  });
  return { rows: rows.map(({ unsubscribeKey: _, ...row }) => row), total };
}

/** For the company's mailing tool: confirmed addresses with their proof of consent and unsubscribe links. */
export async function exportConfirmed(call: Call): Promise<string> {
  demand(call.viewer, "people:manage");
  const rows = await database(call.env)
    .select()
    .from(subscribers)
    .where(isNotNull(subscribers.confirmedAt))
    .orderBy(subscribers.email);
  await atomically(call.env, [auditEntry(call, "export", "subscribers", String(rows.length))]);
  const plain = ["email", "kind", "salutation", "firstName", "lastName", "country", "locale", "wording"] as const;
  return writeCsv(
    [...plain, "requestedAt", "confirmedAt", "unsubscribeLink"],
    rows.map((row) => [
      ...plain.map((name) => row[name]),
      new Date(row.requestedAt).toJSON(),
      new Date(row.confirmedAt ?? 0).toJSON(),
      unsubscribeLink(call, row),
    ]),
  );
}
