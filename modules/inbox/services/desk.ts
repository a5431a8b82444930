import { eq, sql } from "drizzle-orm";
import { AppError, type Locale, invalid, marketOf, requiredText, routePath, translate, validate } from "offizin";
import {
  type AppContext,
  activeStaff,
  atomically,
  auditEntry,
  authorOf,
  database,
  queueMail,
  readMailSettings,
  readSnapshot,
  requireAsShown,
  requireThat,
  type Statement,
  storeAndSend,
} from "offizin/server";
import * as z from "zod/mini";
import { type DeskEntry, handledLocales } from "../domain/enquiries.ts";
import { readEnquiry, readWithReview } from "./inbox.ts";
import { findReviewer } from "./reviewer.ts";
import { enquiries } from "./schema.ts";

// Who looks after an enquiry, what colleagues note on it, and the replies to it.

const written = z.object({ text: requiredText() });

/** A D1 row holds 2 MB. */
const MOST_ENTRIES = 40;

const countReplies = (desk: DeskEntry[]) => desk.filter(({ kind }) => kind === "reply").length;

function handlers(
  team: Awaited<ReturnType<typeof activeStaff>>,
  { locale, kind }: { locale: Locale; kind: string },
): string[] {
  const handles = (roles: string[]) =>
    roles.includes("Admin") ||
    (kind !== "caseReport" && handledLocales({ staff: { id: "", email: "", name: "", roles } }).includes(locale));
  return team.filter(({ roles }) => handles(roles)).map(({ email }) => email);
}

/** Where the customer's answer goes: to the market's staff address, or else to whoever writes. */
async function answerAddress(context: AppContext, locale: Locale): Promise<string> {
  const [content] = await readMailSettings(context);
  return content.setting("market", marketOf(locale)).staffEmail || authorOf(context);
}

export async function openAtDesk(context: AppContext, id: string) {
  const [enquiry, [, team], templates, reviewer] = await Promise.all([
    readWithReview(context, id),
    readMailSettings(context),
    readSnapshot(context.env, ["replyTemplate"]),
    findReviewer(),
  ]);
  return {
    ...enquiry,
    replies: countReplies(enquiry.desk),
    handlers: handlers(team, enquiry),
    answersGoTo: await answerAddress(context, enquiry.locale),
    mayOpenReview: reviewer?.admits(context.viewer) ?? false,
    templates: templates
      .all("replyTemplate")
      .map(({ data }) => ({
        title: data.title,
        text: translate(data.text, enquiry.locale).replaceAll("[Name]", () => enquiry.name),
      }))
      .filter(({ text }) => text),
  };
}

export async function assign(context: AppContext, id: string, assignee: string): Promise<void> {
  const [enquiry, team] = await Promise.all([readEnquiry(context, id), activeStaff(context.env)]);
  if (assignee === enquiry.assignee) return;
  if (assignee && !handlers(team, enquiry).includes(assignee)) throw invalid({ assignee: "problems.choose" });
  requireAsShown(context, `to ${enquiry.assignee}`, "errors.assignedMeanwhile");
  const notice = {
    kind: "assigned",
    to: assignee,
    locale: context.locale,
    path: routePath("office/enquiry", { id }),
  } as const;
  await storeAndSend(context, [
    requireThat(
      "errors.assignedMeanwhile",
      sql`exists (select 1 from enquiries where id = ${id} and assignee = ${enquiry.assignee})`,
    ),
    database(context.env).update(enquiries).set({ assignee, changedAt: Date.now() }).where(eq(enquiries.id, id)),
    ...(assignee && assignee !== authorOf(context) ? await queueMail(context, notice) : []),
  ]);
}

/** What somebody has typed, or nothing if it is their last entry sent again. */
function newEntry(
  context: AppContext,
  desk: DeskEntry[],
  kind: DeskEntry["kind"],
  input: unknown,
): DeskEntry | undefined {
  const entry = { kind, author: authorOf(context), at: Date.now(), ...validate(written, input) };
  const last = desk.findLast((one) => one.kind === kind);
  if (last?.author === entry.author && last.text === entry.text) return undefined;
  if (desk.length >= MOST_ENTRIES) throw invalid({ text: "errors.deskIsFull" });
  return entry;
}

const append = (id: string, entry: DeskEntry): Statement =>
  sql`update enquiries set desk = json_insert(desk, '$[#]', json(${JSON.stringify(entry)})), changed_at = ${entry.at} where id = ${id}`;

export async function addNote(context: AppContext, id: string, input: unknown): Promise<void> {
  const entry = newEntry(context, (await readEnquiry(context, id)).desk, "note", input);
  if (entry) await atomically(context.env, [append(id, entry)]);
}

/** Is refused if a colleague has replied since the form was shown. */
export async function reply(context: AppContext, id: string, input: unknown): Promise<void> {
  const { desk, email, locale } = await readEnquiry(context, id);
  if (!email) throw new AppError("conflict", "errors.noAddressToAnswer");
  const entry = newEntry(context, desk, "reply", input);
  if (!entry) return;
  requireAsShown(context, String(countReplies(desk)), "errors.answeredMeanwhile");
  const replies = sql`select count(*) from enquiries, json_each(desk) where enquiries.id = ${id} and value ->> 'kind' = 'reply'`;
  const mail = {
    kind: "reply",
    to: email,
    locale,
    path: routePath("home"),
    letter: entry.text,
    replyTo: await answerAddress(context, locale),
  } as const;
  await storeAndSend(context, [
    requireThat(
      "errors.answeredMeanwhile",
      sql`exists (select 1 from enquiries where id = ${id} and email = ${email}) and (${replies}) = ${countReplies(desk)}`,
    ),
    append(id, entry),
    sql`update enquiries set assignee = ${entry.author} where id = ${id} and assignee = ''`,
    auditEntry(context, "reply", "enquiry", id),
    ...(await queueMail(context, mail)),
  ]);
}
