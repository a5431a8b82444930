import { type SQL, sql } from "drizzle-orm";
import { isConflict, isOneOf, keysOf, routePath } from "offizin";
import {
  type AppContext,
  type CheckedProof,
  countUpTo,
  database,
  type Mail,
  notifyStaff,
  queueFilesForDeletion,
  readMailSettings,
  type Statement,
  storeAndSend,
  storeProof,
} from "offizin/server";
import { ENQUIRY_KINDS, wordsOfEnquiry } from "../domain/enquiries.ts";
import { type Reviewer, type Suspicions, findReviewer } from "./reviewer.ts";
import { enquiries } from "./schema.ts";

type Row = typeof enquiries.$inferInsert;
type Enquiry = Pick<Row, "id" | "kind" | "name" | "email" | "professionalId" | "fields">;

export function rowOf({ locale }: AppContext, enquiry: Enquiry, state: "draft" | "open"): Row {
  const now = Date.now();
  return { ...enquiry, state, locale, folded: wordsOfEnquiry(enquiry), createdAt: now, changedAt: now };
}

/** The statements that put an entry in the inbox and tell those who look after it. */
export async function intoInbox(
  context: AppContext,
  row: Omit<Row, "state">,
  kind: Mail["kind"] = "newMessage",
): Promise<Statement[]> {
  const { id, locale } = row;
  const path = routePath("office/enquiry", { id });
  return [
    database(context.env)
      .insert(enquiries)
      .values({ ...row, state: "open" }),
    // A form has a recipient of its own.
    ...(row.kind === "entry" ? [] : await notifyStaff(context, { kind, locale, path })),
  ];
}

interface Filing extends Partial<Suspicions> {
  proof?: CheckedProof | undefined;
  alongside?: Statement[];
  /** When it reached the company, if that was not now. */
  cameAt?: number;
}

async function isFiled({ env }: AppContext, id: string, reviewer: Reviewer | undefined): Promise<boolean> {
  const elsewhere = reviewer ? sql`union all ${reviewer.recordOf(id)}` : sql``;
  return (await countUpTo(env, sql`select 1 from enquiries where id = ${id} ${elsewhere}`, 1)) > 0;
}

/** Files an enquiry and tells those who look after it, once, however often it is sent. Tells whether it was new. */
export async function submitEnquiry(
  context: AppContext,
  enquiry: Omit<Enquiry, "kind"> & { kind: string },
  { proof, alongside = [], cameAt = Date.now(), isReport = false, isLikelySpam = false }: Filing = {},
): Promise<boolean> {
  const { id, kind } = enquiry;
  const reviewer = await findReviewer();
  const arrival = { ...enquiry, locale: context.locale, attachment: proof?.attachment ?? null, createdAt: cameAt };
  const [isRepeat, received] = await Promise.all([
    isFiled(context, id, reviewer),
    reviewer?.receive(context, arrival, { isReport, isLikelySpam }),
    readMailSettings(context),
  ]);
  if (isRepeat) return false;

  // Likely spam waits with the reviewer. Without one it comes to the inbox, so that nothing is lost.
  const row = isOneOf(keysOf(ENQUIRY_KINDS), kind) &&
    !(isLikelySpam && reviewer) && { ...rowOf(context, { ...enquiry, kind }, "open"), ...arrival, kind };
  const statements = [
    ...(row ? await intoInbox(context, { ...row, screened: received?.screened ?? "" }, received?.notice) : []),
    ...(received?.statements ?? []),
    ...alongside,
    ...(await storeProof(context, proof)),
  ];
  await storeAndSend(context, statements).catch(async (error: unknown) => {
    // The other half of a double click was faster.
    if (!isConflict(error) || !(await isFiled(context, id, reviewer))) throw error;
  });
  return true;
}

export const deleteEnquiries = (which: SQL): Statement[] => [
  queueFilesForDeletion(sql`select attachment from enquiries where ${which}`),
  sql`delete from enquiries where ${which}`,
];
