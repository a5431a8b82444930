import { type SQL, and, desc, eq, isNotNull, sql } from "drizzle-orm";
import {
  AppError,
  excerpt,
  fold,
  found,
  type ListQuery,
  marketOf,
  requirePermission,
  translate,
  type Viewer,
  wallClock,
} from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  containsWords,
  database,
  type ExportChoice,
  inPages,
  jsonList,
  listRows,
  queueFilesForDeletion,
  rowsOf,
  serveAttachment,
  type Statement,
  storeAndSend,
  timeZoneOf,
  translatorFor,
  writeSheet,
} from "offizin/server";
import { parseRevision } from "offizin/view";
import { handledLocales } from "#modules/inbox/exports.ts";
import { ENTRY_STATES } from "../domain/names.ts";
import { phaseOf } from "../domain/phase.ts";
import { accepting, noteIfFull } from "./entering.ts";
import { publishedForm } from "./phases.ts";
import { entries } from "./schema.ts";

type Entry = typeof entries.$inferSelect;

export const isHandledBy = (viewer: Viewer): SQL => sql`+locale in ${jsonList(handledLocales(viewer))}`;

export const deleteEntries = (which: SQL): Statement[] => [
  queueFilesForDeletion(sql`select file.value from form_entries, json_each(files) as file where ${which}`),
  sql`delete from form_entries where ${which}`,
];

/** Every form that has been published, also one that is withdrawn or in the bin and so may still have entries. */
export async function listForms({ env, viewer, locale }: AppContext, id?: string) {
  requirePermission(viewer, "entries:manage");
  const forms = await rowsOf<{ id: string; data: string; isPublished: number; last: number | null }>(
    env,
    sql`select items.id, data, published is not null as isPublished, (select max(created_at) from form_entries where form = items.id and ${isHandledBy(viewer)}) as last
      from items cross join revisions using (type, id) where type = 'form' and number = coalesce(published, head) and ${id === undefined ? sql`true` : sql`items.id = ${id}`} order by last desc`,
  );
  const own = handledLocales(viewer).map(marketOf);
  return forms
    .map((row) => ({ ...row, data: parseRevision({ type: "form", id: row.id }, row.data) }))
    .filter(
      ({ isPublished, last, data }) =>
        last !== null || (isPublished && data.markets.some((market) => own.includes(market))),
    )
    .map(({ data, ...row }) => ({
      ...row,
      title: translate(data.title, locale),
      isDraw: data.kind === "draw",
      isOpen: Boolean(row.isPublished) && phaseOf(data, Date.now()) === "open",
    }));
}

/** The filter `state` is a state, or `won`. */
export async function listEntries(context: AppContext, form: string, query: ListQuery) {
  const { state } = query.filters;
  const where = and(
    eq(entries.form, form),
    isHandledBy(context.viewer),
    state === "won" ? isNotNull(entries.draw) : state ? sql`+state = ${state}` : undefined,
    containsWords(entries.folded, fold(query.q)),
  );
  const [[about], { rows, total }] = await Promise.all([
    listForms(context, form),
    listRows(context, entries, query, {
      where,
      sortable: { createdAt: entries.createdAt },
      order: [desc(entries.createdAt)],
    }),
  ]);
  const summaryOf = ({ answers }: Entry) =>
    excerpt(
      answers
        .flatMap(({ kind, answer }) => (answer && !["name", "email", "consent"].includes(kind) ? answer : []))
        .join(" · "),
      120,
    );
  return {
    form: found(about),
    total,
    rows: rows.map((row) => ({
      id: row.id,
      name: row.name,
      email: row.email,
      state: stateOf(row),
      createdAt: row.createdAt,
      summary: summaryOf(row),
    })),
  };
}

const stateOf = ({ draw, state }: Entry): keyof typeof ENTRY_STATES => (draw ? "won" : state);

export async function readEntry({ env, viewer }: AppContext, id: string) {
  requirePermission(viewer, "entries:manage");
  const entry = found(
    await database(env)
      .select()
      .from(entries)
      .where(and(eq(entries.id, id), isHandledBy(viewer)))
      .get(),
  );
  return { ...entry, shownState: stateOf(entry) };
}

export async function fileOfEntry(context: AppContext, id: string, question: string): Promise<Response> {
  return serveAttachment(
    context,
    (await readEntry(context, id)).files.find((file) => file.question === question),
    new Headers(),
  );
}

/** For one that was taken for a bot's. */
export async function acceptEntry(context: AppContext, id: string): Promise<void> {
  const entry = await readEntry(context, id);
  if (entry.state !== "suspect") return;
  const item = await publishedForm(context, entry.form);
  if (!item) throw new AppError("conflict", "entries.closed");
  await storeAndSend(context, await accepting(context, item, entry));
  noteIfFull(context, item);
}

/** Frees its place. Tells its form. */
export async function deleteEntry(context: AppContext, id: string): Promise<string> {
  const { form } = await readEntry(context, id);
  await atomically(context.env, [
    sql`update form_places set taken = taken - 1 where form in (select form from form_entries where id = ${id} and state = 'accepted')`,
    ...deleteEntries(sql`form_entries.id = ${id}`),
    auditEntry(context, "delete entry", "entry", id, form),
  ]);
  return form;
}

/** An entry may be long, so a batch is smaller than one of people. */
const ENTRIES_A_BATCH = 400;

/** A column for each question that the form has ever asked, under its newest wording. A consent's cell is the wording that was agreed to. */
export async function exportEntries(context: AppContext, form: string, choice: ExportChoice): Promise<ReadableStream> {
  const { env, viewer, locale } = context;
  requirePermission(viewer, "entries:manage");
  const isExported = and(eq(entries.form, form), isHandledBy(viewer));
  const [timeZone, samples] = await Promise.all([
    timeZoneOf(env),
    rowsOf<{ id: string; question: string }>(
      env,
      sql`select asked.value ->> 'id' as id, asked.value ->> 'question' as question from form_entries, json_each(answers) as asked
        where form_entries.rowid in (select max(rowid) from form_entries where ${isExported} group by revision, locale)
        order by locale = ${locale} desc, revision desc, asked.key`,
    ),
    atomically(env, [auditEntry(context, "export", "form", form)]),
  ]);
  const questions = [...Map.groupBy(samples, ({ id }) => id).values()].flatMap((wordings) => wordings.slice(0, 1));
  const t = translatorFor(locale);
  const batches = inPages<Entry>(ENTRIES_A_BATCH, (last, size) =>
    database(env)
      .select()
      .from(entries)
      .where(and(isExported, sql`(created_at, id) > (${last?.createdAt ?? -1}, ${last?.id ?? ""})`))
      .orderBy(entries.createdAt, entries.id)
      .limit(size),
  );
  return writeSheet(choice, {
    columns: ["id", "received", "state", "locale", "name", "email", ...questions.map(({ question }) => question)],
    batches,
    cellsOf(entry) {
      const answerTo = (id: string) => entry.answers.find((one) => one.id === id)?.answer ?? "";
      return [
        entry.id,
        wallClock(entry.createdAt, timeZone),
        t(ENTRY_STATES[stateOf(entry)]),
        entry.locale,
        entry.name,
        entry.email,
        ...questions.map(({ id }) => answerTo(id)),
      ];
    },
  });
}
