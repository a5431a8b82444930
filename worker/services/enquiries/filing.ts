import { sql } from "drizzle-orm";
import { routePath } from "#domain/addresses/paths.ts";
import { isConflict } from "#domain/errors.ts";
import type { EnquiryKind } from "#domain/people.ts";
import { deadlineFor } from "#domain/safety/reports.ts";
import { wordsOfEnquiry } from "#domain/safety/search-words.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { type Statement, countUpTo, database } from "#worker/platform/database.ts";
import { enquiries } from "#worker/platform/schema/correspondence.ts";
import { reports } from "#worker/platform/schema/safety.ts";
import type { AppContext } from "../context.ts";
import { notifyStaff } from "../mail/compose.ts";
import { storeAndSend } from "../mail/delivery.ts";
import { type CheckedProof, storeProof } from "../media/attachments.ts";
import { alertDrugSafety } from "../safety/alerts.ts";
import { signalWordsIn } from "../safety/screening.ts";
import { entryFor } from "../safety/store.ts";

type Row = typeof enquiries.$inferInsert;
type Enquiry = Pick<Row, "id" | "kind" | "name" | "email" | "professionalId" | "fields">;

export function rowOf({ locale }: AppContext, enquiry: Enquiry, state: "draft" | "open"): Row {
  const now = Date.now();
  return { ...enquiry, state, locale, folded: wordsOfEnquiry(enquiry), createdAt: now, changedAt: now };
}

/** The statements that put an entry in the inbox and tell those who look after it. */
export async function intoInbox(context: AppContext, row: Omit<Row, "state">, isReport: boolean): Promise<Statement[]> {
  const { id, locale } = row;
  const path = routePath("office/enquiry", { id });
  return [
    database(context.env)
      .insert(enquiries)
      .values({ ...row, state: "open" }),
    ...(await notifyStaff(context, { kind: isReport ? "sideEffect" : "newMessage", locale, path })),
  ];
}

interface Filing {
  proof?: CheckedProof | undefined;
  alongside?: Statement[];
  /** Its sender says that it is a side effect. */
  isReport?: boolean;
  /** Its hidden field was filled. A browser's autofill does that too, so drug safety decides. */
  isLikelySpam?: boolean;
}

const isFiled = async ({ env }: AppContext, id: string) =>
  (await countUpTo(
    env,
    sql`select 1 from enquiries where id = ${id} union all select 1 from reports where id = ${id}`,
    1,
  )) > 0;

/** Puts an enquiry in the inbox, the register or both, and tells those who look after them, once, however often it is sent. Tells whether it was new. */
export async function submitEnquiry(
  context: AppContext,
  enquiry: Omit<Enquiry, "kind"> & { kind: EnquiryKind },
  { proof, alongside = [], isReport = false, isLikelySpam = false }: Filing = {},
): Promise<boolean> {
  const { env, locale } = context;
  const { id, kind, fields } = enquiry;
  const [isRepeat, content] = await Promise.all([isFiled(context, id), readSnapshot(env, ["signalWords", "site"])]);
  if (isRepeat) return false;

  const words = signalWordsIn(content);
  const status = isLikelySpam ? "spam" : isReport ? "open" : words.areIn(fields.message ?? "") && "possible";
  const sent = { ...enquiry, locale, attachment: proof?.attachment ?? null, createdAt: Date.now() };
  const reportBy = status === "open" ? deadlineFor(sent.createdAt, "unknown", content.setting("site").timeZone) : null;
  const forInbox = kind !== "sideEffect" &&
    !isLikelySpam && { ...rowOf(context, { ...enquiry, kind }, "open"), ...sent, kind };
  const statements = [
    ...(forInbox ? await intoInbox(context, { ...forInbox, screened: words.stamp }, isReport) : []),
    ...(status
      ? [
          database(env)
            .insert(reports)
            .values({ ...entryFor(sent, status), reportBy }),
        ]
      : []),
    ...(status && !isLikelySpam ? await alertDrugSafety(context, [{ id, locale, reportBy }]) : []),
    ...alongside,
    ...(await storeProof(context, proof)),
  ];
  await storeAndSend(context, statements).catch(async (error: unknown) => {
    // The other half of a double click was faster.
    if (!isConflict(error) || !(await isFiled(context, id))) throw error;
  });
  return true;
}
