import { eq, sql } from "drizzle-orm";
import {
  AppError,
  countryCode,
  DAY,
  fold,
  found,
  isConflict,
  type Item,
  marketOf,
  routePath,
  timestampOf,
  translate,
} from "offizin";
import {
  type AppContext,
  checkProof,
  database,
  fillsHoneypot,
  guardAgainstFloods,
  guardRecipient,
  issueToken,
  linkGone,
  logFailure,
  type Mail,
  queueMail,
  readSite,
  requireThat,
  requireToken,
  spendToken,
  type Statement,
  storeAndSend,
  storeProof,
  submissionId,
} from "offizin/server";
import { submitEnquiry } from "#modules/inbox/server.ts";
import { askToConfirm } from "#modules/newsletter/server.ts";
import { answerOfKind, freeTextOf, readAnswers } from "../domain/answers.ts";
import { formOnSite } from "../domain/form-view.ts";
import { NEWSLETTER_FIELD, fieldOf, revisionField } from "../domain/names.ts";
import { phaseOf, placesIn } from "../domain/phase.ts";
import { notePhases, publishedForm } from "./phases.ts";
import { entries } from "./schema.ts";

declare module "offizin/server" {
  interface TokenPurposes {
    entry: true;
  }
}

type Entry = typeof entries.$inferSelect;
type Form = Item<"form">;

/** The statements that give an entry its place, and tell its sender and the form's recipient. */
export async function accepting(
  context: AppContext,
  { data }: Form,
  entry: Pick<Entry, "id" | "form" | "person" | "email" | "locale">,
): Promise<Statement[]> {
  const { id, form, person, email, locale } = entry;
  const letter = translate(data.confirmation, locale);
  const topic = translate(data.title, locale);
  const mails: Mail[] = [];
  if (letter && email) mails.push({ kind: "entryReceived", to: email, locale, topic, letter, path: routePath("home") });
  if (data.recipient)
    mails.push({ kind: "newEntry", to: data.recipient, locale, topic, path: routePath("office/entry", { id }) });
  return [
    requireThat(
      "entries.takenPart",
      sql`not exists (select 1 from form_entries where form = ${form} and person = ${person} and state = 'accepted')`,
    ),
    requireThat("form.linkGone", sql`exists (select 1 from form_entries where id = ${id} and state != 'accepted')`),
    sql`insert into form_places (form, taken) values (${form}, 1) on conflict do update set taken = taken + 1`,
    requireThat("entries.full", sql`(select taken from form_places where form = ${form}) <= ${placesIn(data)}`),
    sql`update form_entries set state = 'accepted' where id = ${id}`,
    ...(await queueMail(context, ...mails)),
  ];
}

async function askingToConfirm(
  context: AppContext,
  topic: string,
  { id, email: to, locale }: Entry,
): Promise<Statement[]> {
  const { token, store } = issueToken(context, "entry", id, 7 * DAY);
  return [
    store,
    ...(await queueMail(context, {
      kind: "confirmEntry",
      to,
      locale,
      topic,
      path: routePath("confirm-entry", { id: token }),
    })),
  ];
}

/** Pages say at once when the last place has gone. */
export function noteIfFull(context: AppContext, { data }: Form): void {
  if (data.maximum > 0)
    context.waitUntil(notePhases(context).catch((error: unknown) => logFailure("noting a form's phase", error)));
}

/** The form as this visitor has been shown it. A preview's is never the published one, and so takes no entries. */
async function openForm(context: AppContext, id: string, values: Record<string, unknown>) {
  const [site, item] = await Promise.all([readSite(context), publishedForm(context, id)]);
  const shown = formOnSite(site, id);
  if (!item) throw new AppError("not_found", "entries.closed");
  if (!shown)
    throw item.data.audience === "professional" && !context.viewer.professional
      ? new AppError("unauthenticated", "form.signIn")
      : new AppError("not_found", "entries.closed");
  const phase = phaseOf(item.data, Date.now());
  if (phase !== "open") throw new AppError("conflict", phase === "closed" ? "entries.closed" : "entries.notOpen");
  if (shown.revision !== item.revision || !(revisionField(item.revision) in values))
    throw new AppError("conflict", "entries.changed");
  return { shown, item };
}

/** Free text may tell of a side effect, so it also goes to the inbox, whether or not its entry gets a place. */
async function screen(
  context: AppContext,
  { id, data }: Form,
  { id: entry, name, email, answers, state }: Entry,
): Promise<void> {
  const texts = freeTextOf(answers);
  if (texts.length === 0 || data.kind === "application") return;
  const fields = {
    form: translate(data.title, context.locale) || id,
    questions: texts.map(({ question }) => question).join("\n\n"),
    message: texts.map(({ answer }) => answer).join("\n\n"),
  };
  await submitEnquiry(
    context,
    { id: entry, kind: "entry", name, email, fields },
    { isLikelySpam: state === "suspect" },
  );
}

/** Takes an entry, once however often it is sent. Tells whether its sender must still confirm their address. */
export async function enter(
  context: AppContext,
  formId: string,
  values: Record<string, unknown>,
): Promise<{ mustConfirm: boolean }> {
  const { env, locale, viewer } = context;
  await guardAgainstFloods(context);
  const { shown, item } = await openForm(context, formId, values);
  const { answers, files } = readAnswers(shown, values);
  const proofs = await Promise.all(
    files.map(async ({ question, file }) => ({ question, ...found(await checkProof(file, fieldOf(question))) })),
  );
  const id = await submissionId(
    context,
    values,
    "entry",
    formId,
    answers,
    proofs.map(({ fingerprint }) => fingerprint),
  );

  const { isOncePerPerson, closesAt, timeZone, keptDays } = item.data;
  const name = answerOfKind(answers, "name") || (viewer.professional?.name ?? "");
  const email = answerOfKind(answers, "email") || (viewer.professional?.email ?? "");
  const mustConfirm = isOncePerPerson && email !== viewer.professional?.email;
  const isStored = async () => (await database(env).$count(entries, eq(entries.id, id))) > 0;
  if (await isStored()) return { mustConfirm };

  const now = Date.now();
  // A confirmed address shows that it was no bot.
  const isSuspect = fillsHoneypot(values) && !mustConfirm;
  const entry: Entry = {
    id,
    form: formId,
    revision: item.revision,
    state: isSuspect ? "suspect" : "unconfirmed",
    locale,
    name,
    email,
    person: isOncePerPerson ? email.replace(/\+.*@/, "@") : null,
    answers,
    files: proofs.map(({ question, attachment }) => ({ ...attachment, question })),
    folded: fold([name, email, ...answers.flatMap(({ kind, answer }) => (kind === "consent" ? [] : answer))].join(" ")),
    draw: null,
    createdAt: now,
    keptUntil: Math.max(now, closesAt ? timestampOf(closesAt, timeZone) : 0) + keptDays * DAY,
  };
  await screen(context, item, entry);
  if (!isSuspect && email && (mustConfirm || shown.confirmation)) await guardRecipient(context, email, `entry ${id}`);
  const stored = await Promise.all(proofs.map((proof) => storeProof(context, proof)));
  const next = mustConfirm
    ? await askingToConfirm(context, shown.title, entry)
    : isSuspect
      ? []
      : await accepting(context, item, entry);
  await storeAndSend(context, [database(env).insert(entries).values(entry), ...stored.flat(), ...next]).catch(
    async (error: unknown) => {
      // The other half of a double click was faster.
      if (!isConflict(error) || !(await isStored())) throw error;
    },
  );
  noteIfFull(context, item);
  if (shown.offersNewsletter && values[NEWSLETTER_FIELD] && !isSuspect) {
    const person = {
      email,
      salutation: "0",
      firstName: "",
      lastName: name,
      country: countryCode(marketOf(locale)) ?? "ZZ",
      locale,
    } as const;
    await askToConfirm(context, person, `newsletter ${id}`);
  }
  return { mustConfirm };
}

/** An entry that was sent in time can be confirmed after its form has closed. */
export async function confirmEntry(context: AppContext, token: string): Promise<string> {
  const link = await requireToken(context, token, "entry");
  const entry = await database(context.env).select().from(entries).where(eq(entries.id, link.subject)).get();
  if (!entry) throw linkGone();
  const item = await publishedForm(context, entry.form);
  if (!item) throw new AppError("conflict", "entries.closed");
  await storeAndSend(context, [...(await accepting(context, item, entry)), ...spendToken(context, link)]);
  noteIfFull(context, item);
  return translate(item.data.doneText, entry.locale);
}
