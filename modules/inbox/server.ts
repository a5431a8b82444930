import { type SQL, and, eq, inArray, lt, ne, sql } from "drizzle-orm";
import { DAY, routePath } from "offizin";
import { countedTodo, database, defineServer, queueFilesForDeletion, type Statement, without } from "offizin/server";
import { ENQUIRY_KINDS } from "./domain/enquiries.ts";
import { endpoints } from "./services/api.ts";
import { findReviewer } from "./services/reviewer.ts";
import { enquiries } from "./services/schema.ts";

const deleteEnquiries = (which: SQL): Statement[] => [
  queueFilesForDeletion(sql`select attachment from enquiries where ${which}`),
  sql`delete from enquiries where ${which}`,
];

export default defineServer({
  endpoints,
  async retention(days, now) {
    const isDone = (kinds: (keyof typeof ENQUIRY_KINDS)[], kept: number) =>
      sql`select rowid from ${enquiries} where ${and(eq(enquiries.state, "done"), inArray(enquiries.kind, kinds), lt(enquiries.changedAt, now - kept * DAY))}`;
    // None goes before its reviewer has read it.
    const hasBeenScreened = (await findReviewer())?.hasBeenScreened ?? sql`true`;
    return deleteEnquiries(
      sql`${hasBeenScreened} and rowid in (${isDone(["caseReport"], days.caseReports)} union all ${isDone(["contact", "request"], days.messages)})`,
    );
  },
  todos: [
    countedTodo({
      position: 50,
      needs: "people:manage",
      label: "office.start.openMessages",
      path: routePath("office/inbox", { query: { state: "open" } }),
      rows: sql`enquiries where state = 'open'`,
    }),
  ],
  personalData: {
    kinds: {
      enquiries: {
        label: "office.personalData.messagesAndReports",
        async read(env, email, isOwn) {
          const rows = await database(env)
            .select()
            .from(enquiries)
            .where(and(eq(enquiries.email, email), isOwn ? undefined : ne(enquiries.state, "draft")));
          return rows.map((row) => without(row, "folded", "screened"));
        },
      },
    },
    deletions: (emails) => deleteEnquiries(sql`email in ${emails}`),
  },
});

// For the modules that need this one.
export { intoInbox, rowOf, submitEnquiry } from "./services/filing.ts";
export { labelled } from "./services/labelled.ts";
export { findReviewer } from "./services/reviewer.ts";
export { enquiries } from "./services/schema.ts";
