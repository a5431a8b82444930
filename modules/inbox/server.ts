import { and, eq, inArray, lt, ne, sql } from "drizzle-orm";
import { DAY, DEMO_ROW, routePath } from "offizin";
import { countedTodo, database, defineServer, without } from "offizin/server";
import { ENQUIRY_KINDS } from "./domain/enquiries.ts";
import { endpoints } from "./services/api.ts";
import { deleteEnquiries } from "./services/filing.ts";
import { isHandledBy } from "./services/inbox.ts";
import { findReviewer } from "./services/reviewer.ts";
import { enquiries } from "./services/schema.ts";

export default defineServer({
  endpoints,
  async retention(days, now) {
    const isDone = (kinds: (keyof typeof ENQUIRY_KINDS)[], kept: number) =>
      sql`select rowid from ${enquiries} where ${and(eq(enquiries.state, "done"), inArray(enquiries.kind, kinds), lt(enquiries.changedAt, now - kept * DAY))}`;
    // None goes before its reviewer has read it.
    const hasBeenScreened = (await findReviewer())?.hasBeenScreened ?? sql`true`;
    return deleteEnquiries(
      sql`${hasBeenScreened} and rowid in (${isDone(["caseReport", "complaint"], days.caseReports)} union all ${isDone(["contact", "request", "entry"], days.messages)})`,
    );
  },
  demoRemoval: deleteEnquiries(sql`id glob ${`${DEMO_ROW}*`}`),
  todos: [
    countedTodo({
      position: 50,
      needs: "inbox:manage",
      label: "office.start.openMessages",
      path: routePath("office/inbox", { query: { state: "open" } }),
      rows: (viewer) => sql`enquiries where state = 'open' and +kind != 'entry' and ${isHandledBy(viewer)}`,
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
          return rows.map(({ desk, assignee, ...row }) => ({
            ...without(row, "folded", "screened"),
            ...(isOwn
              ? { replies: desk.filter(({ kind }) => kind === "reply").map(({ at, text }) => ({ at, text })) }
              : { desk, assignee }),
          }));
        },
      },
    },
    deletions: (emails) => deleteEnquiries(sql`email in ${emails}`),
  },
});

// For the modules that need this one.
export { deleteEnquiries, intoInbox, rowOf, submitEnquiry } from "./services/filing.ts";
export { formsFor, labelled } from "./services/labelled.ts";
export { findReviewer } from "./services/reviewer.ts";
export { enquiries } from "./services/schema.ts";
