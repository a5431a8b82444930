import { type SQL, and, desc, eq, sql } from "drizzle-orm";
import {
  AppError,
  fold,
  found,
  isOneOf,
  keysOf,
  type ListQuery,
  mapValues,
  own,
  requirePermission,
  type Viewer,
} from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  authorOf,
  containsWords,
  database,
  jsonList,
  listRows,
  serveAttachment,
  storeAndSend,
} from "offizin/server";
import { ENQUIRY_KINDS, ENQUIRY_STATES, handledLocales } from "../domain/enquiries.ts";
import { type Reviewer, findReviewer } from "./reviewer.ts";
import { enquiries } from "./schema.ts";

type Enquiry = typeof enquiries.$inferSelect;

/** A draft is its author's alone. */
const IN_INBOX = sql`+state in ('open', 'done')`;

/** Customer service has its own markets' enquiries. Case reports are not among them. */
export function isHandledBy(viewer: Viewer): SQL {
  if (viewer.staff?.roles.includes("Admin")) return sql`true`;
  return sql`+locale in ${jsonList(handledLocales(viewer))} and +kind != 'caseReport'`;
}

async function stateFilters(): Promise<Reviewer["filters"]> {
  const reviewer = await findReviewer();
  return {
    open: { label: ENQUIRY_STATES.open, where: sql`state = 'open'` },
    done: { label: ENQUIRY_STATES.done, where: sql`state = 'done' and not ${reviewer?.isHeldOpen ?? sql`false`}` },
    ...reviewer?.filters,
  };
}

/** Each entry with its review. One that the reviewer holds open is not done. */
async function summariesOf(context: AppContext, rows: Enquiry[]) {
  const reviews =
    (await (
      await findReviewer()
    )?.reviewsOf(
      context,
      rows.map(({ id }) => id),
    )) ?? {};
  return rows.map((row) => {
    const review = own(reviews, row.id);
    return {
      id: row.id,
      kind: row.kind,
      name: row.name,
      email: row.email,
      locale: row.locale,
      createdAt: row.createdAt,
      attachment: row.attachment?.name,
      assignee: row.assignee,
      isAnswered: row.desk.some(({ kind }) => kind === "reply"),
      excerpt: row.fields.message?.slice(0, 80) ?? "",
      state: row.state === "done" && !review?.holdsOpen ? ("done" as const) : ("open" as const),
      review,
    };
  });
}

export async function list(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "inbox:manage");
  const { state = "", kind, assignee } = query.filters;
  const filters = await stateFilters();
  const { rows, total } = await listRows(context, enquiries, query, {
    where: and(
      IN_INBOX,
      isHandledBy(context.viewer),
      assignee ? eq(enquiries.assignee, assignee === "me" ? authorOf(context) : "") : undefined,
      containsWords(enquiries.folded, fold(query.q)),
      own(filters, state)?.where,
      isOneOf(keysOf(ENQUIRY_KINDS), kind) ? eq(enquiries.kind, kind) : sql`+kind != 'entry'`,
    ),
    sortable: { name: enquiries.name, createdAt: enquiries.createdAt },
    order: [desc(enquiries.createdAt)],
  });
  return { rows: await summariesOf(context, rows), total, states: mapValues(filters, ({ label }) => label) };
}

export async function readEnquiry({ env, viewer }: AppContext, id: string): Promise<Enquiry> {
  requirePermission(viewer, "inbox:manage");
  return found(
    await database(env)
      .select()
      .from(enquiries)
      .where(and(IN_INBOX, isHandledBy(viewer), eq(enquiries.id, id)))
      .get(),
  );
}

export async function readWithReview(context: AppContext, id: string) {
  const entry = await readEnquiry(context, id);
  const [summary] = await summariesOf(context, [entry]);
  return { ...found(summary), fields: entry.fields, desk: entry.desk };
}

export async function attachment(context: AppContext, id: string, headers: Headers): Promise<Response> {
  return serveAttachment(context, (await readEnquiry(context, id)).attachment, headers);
}

export async function mark(context: AppContext, id: string, state: "open" | "done"): Promise<void> {
  const [{ review }, reviewer] = await Promise.all([readWithReview(context, id), findReviewer()]);
  if (state === "done" && reviewer && review?.holdsOpen) throw new AppError("conflict", reviewer.whyHeldOpen);
  await atomically(context.env, [
    database(context.env).update(enquiries).set({ state, changedAt: Date.now() }).where(eq(enquiries.id, id)),
    auditEntry(context, `mark ${state}`, "enquiry", id, state === "done" && !review ? reviewer?.doneWithoutRecord : ""),
  ]);
}

/** Asks the reviewer to look at an enquiry. */
export async function refer(context: AppContext, id: string): Promise<void> {
  const [entry, reviewer] = await Promise.all([readEnquiry(context, id), findReviewer()]);
  await storeAndSend(context, await found(reviewer).refer(context, entry));
}
