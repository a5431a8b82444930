import { and, eq, sql } from "drizzle-orm";
import { AppError, DAY, type Locale, routePath, validate } from "offizin";
import {
  type AppContext,
  atomically,
  database,
  fillsHoneypot,
  findToken,
  guardAgainstFloods,
  guardRecipient,
  issueToken,
  linkGone,
  type Mail,
  noteVisitorAction,
  queueMail,
  readMailSettings,
  requireToken,
  revokeTokens,
  siteLink,
  spendToken,
  type Statement,
  storeAndSend,
  submissionId,
  translatorFor,
  wasQueued,
} from "offizin/server";
import { newsletterForm } from "../domain/forms.ts";
import { oneClickUnsubscribePath } from "../domain/paths.ts";
import { formerSubscribers, subscribers } from "./schema.ts";
import { enrol, IS_RECIPIENT, leaving, type Subscriber } from "./store.ts";

/** Takes RFC 8058's one-click POST, and sends a browser on to the page with the button. */
export const unsubscribeLink = (context: AppContext, { unsubscribeKey }: Pick<Subscriber, "unsubscribeKey">) =>
  siteLink(context, oneClickUnsubscribePath(unsubscribeKey));

function subscribedMail(context: AppContext, subscriber: Subscriber): Mail {
  return {
    kind: "subscribed",
    to: subscriber.email,
    locale: subscriber.locale,
    path: routePath("newsletter/unsubscribe", { id: subscriber.unsubscribeKey }),
    headers: {
      "List-Unsubscribe": `<${unsubscribeLink(context, subscriber)}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
  };
}

/** Answers the same for a known and an unknown address, and only once the mail is in the outbox. */
export async function signUp(context: AppContext, input: unknown, locale: Locale = context.locale): Promise<void> {
  await guardAgainstFloods(context);
  const form = validate(newsletterForm, input);
  if (fillsHoneypot(input)) return;
  const cause = await submissionId(context, input, "newsletter", form, locale);
  const { mail: email, salutation, forename: firstName, surname: lastName, country } = form;
  await askToConfirm(context, { email, salutation, firstName, lastName, country, locale }, cause);
}

/** The first half of the double opt-in. One `cause` has one mail. */
export async function askToConfirm(
  context: AppContext,
  person: Pick<Subscriber, "email" | "salutation" | "firstName" | "lastName" | "country" | "locale">,
  cause: string,
): Promise<void> {
  const { email, locale } = person;
  const [isRepeat, known] = await Promise.all([
    wasQueued(context, cause),
    database(context.env)
      .select()
      .from(subscribers)
      .where(and(eq(subscribers.email, email), IS_RECIPIENT))
      .get(),
    readMailSettings(context),
  ]);
  if (isRepeat) return;
  await guardRecipient(context, email);

  if (known) {
    const mail = {
      ...subscribedMail(context, known),
      kind: "alreadySubscribed",
      path: routePath("home"),
      cause,
    } as const;
    return storeAndSend(context, await queueMail(context, mail));
  }

  const { token, store } = issueToken(context, "newsletter", email, 7 * DAY);
  const wording = translatorFor(locale)("newsletter.consent");
  await storeAndSend(context, [
    enrol(context, { ...person, kind: "user", wording, requestedAt: Date.now(), confirmedAt: null }),
    store,
    ...(await queueMail(context, {
      kind: "confirmNewsletter",
      to: email,
      locale,
      path: routePath("newsletter/confirm", { id: token }),
      cause,
    })),
  ]);
}

export async function isConfirmLinkUsable(context: AppContext, token: string): Promise<boolean> {
  return (await findToken(context, token, "newsletter")) !== undefined;
}

export async function confirm(context: AppContext, token: string): Promise<void> {
  const link = await requireToken(context, token, "newsletter");
  const db = database(context.env);
  const subscriber = await db.select().from(subscribers).where(eq(subscribers.email, link.subject)).get();
  if (!subscriber) throw linkGone();
  await storeAndSend(context, [
    ...spendToken(context, link),
    db
      .update(subscribers)
      // An applicant who is not approved gets the users' newsletter by this link.
      .set({ kind: "user", wording: translatorFor(subscriber.locale)("newsletter.consent"), confirmedAt: Date.now() })
      .where(and(eq(subscribers.email, link.subject), sql`not ${IS_RECIPIENT}`)),
    ...(await queueMail(context, subscribedMail(context, subscriber))),
  ]);
  noteVisitorAction(context, "signUp", "newsletter");
}

export function findByKey({ env }: AppContext, key: string): Promise<Subscriber | undefined> {
  return database(env).select().from(subscribers).where(eq(subscribers.unsubscribeKey, key)).get();
}

/** Whether a link is that of a subscriber, or of someone who has left. */
export async function isKeyKnown(context: AppContext, key: string): Promise<boolean> {
  if (await findByKey(context, key)) return true;
  return (await database(context.env).$count(formerSubscribers, eq(formerSubscribers.unsubscribeKey, key))) > 0;
}

export const takeOff = (context: AppContext, email: string): Statement[] => [
  ...leaving(email),
  revokeTokens(context, email),
];

/** Doing it again is no error. */
export async function unsubscribe(context: AppContext, key: string): Promise<void> {
  const subscriber = await findByKey(context, key);
  if (subscriber) await atomically(context.env, takeOff(context, subscriber.email));
  else if (!(await isKeyKnown(context, key))) throw new AppError("not_found", "newsletter.unknownLink");
}
