import { type SQL, and, eq, inArray, ne, sql } from "drizzle-orm";
import { routePath } from "offizin";
import {
  type AppContext,
  database,
  digest,
  type Env,
  jsonList,
  type Mail,
  type PersonalData,
  queueMail,
  requireThat,
  type Statement,
  without,
} from "offizin/server";
import { enquiries } from "#modules/inbox/server.ts";
import { UNFINISHED } from "../domain/reports.ts";
import { withoutAuthor } from "../domain/search-words.ts";
import { reports } from "./schema.ts";
import { deleteDismissed } from "./store.ts";

/** A condition on the row `enquiries`: the register has a report of it. */
export const IS_KEPT = sql`exists (select 1 from reports where reports.id = enquiries.id and status != 'dismissed')`;

const reportsBy = (env: Env, email: string) =>
  database(env)
    .select()
    .from(reports)
    .where(and(eq(reports.email, email), ne(reports.status, "dismissed")));

/**
 * Reports of suspected side effects must be kept by law (GDPR art. 17(3)(b)). A finished one loses its author. An open
 * one keeps their contact details until it is closed, and they are told so.
 */
async function erasure(context: AppContext, email: string): Promise<Statement[]> {
  const db = database(context.env);
  const theirs = await reportsBy(context.env, email);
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
  return [
    // No report may have come or moved on since they were read.
    requireThat(
      "errors.changedSinceShown",
      sql`(select total(1 + json_array_length(log)) from reports where email = ${email} and status != 'dismissed') = ${steps}`,
    ),
    db.update(reports).set({ authorErased: true, changedAt: Date.now() }).where(eq(reports.email, email)),
    ...finished.map((report) => db.update(reports).set(withoutAuthor(report)).where(eq(reports.id, report.id))),
    ...(await queueMail(context, ...notice)),
  ];
}

export const personalData: PersonalData = {
  kinds: {
    reports: {
      label: "menu.sideEffects",
      read: async (env, email, isOwn) =>
        (await reportsBy(env, email)).map((report) =>
          isOwn ? without(report, "folded", "log", "assessment", "reportedBy") : without(report, "folded"),
        ),
    },
  },
  deletions: (emails) => deleteDismissed(sql`email in ${emails}`),
  erasure,
  note: "office.personalData.reportsStay",
};

/** What a professional's account takes with it. `kept` are reports that stay without their author, and `open` those that keep them for now. */
export async function countAffectedByAccountDeletion(env: Env, email: string): Promise<Record<string, number>> {
  const db = database(env);
  const caseReports = (condition: SQL) =>
    db.$count(enquiries, and(eq(enquiries.email, email), eq(enquiries.kind, "caseReport"), condition));
  const inRegister = (condition: SQL) => db.$count(reports, and(eq(reports.email, email), condition));
  const [drafts, sent, kept, open] = await Promise.all([
    caseReports(eq(enquiries.state, "draft")),
    caseReports(sql`state <> 'draft' and not ${IS_KEPT}`),
    inRegister(inArray(reports.status, ["reported", "closed"])),
    inRegister(sql`status in ${jsonList(UNFINISHED)}`),
  ]);
  return { drafts, reports: sent, kept, open };
}
