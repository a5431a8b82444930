import { eq, sql } from "drizzle-orm";
import { pathTo, routePath } from "offizin";
import { type AppContext, countedTodo, database, type Task, TASKS_SHOWN, timeZoneOf } from "offizin/server";
import { REPORT_STATES, daysLeft } from "../domain/reports.ts";
import { IS_UNJUDGED, reports } from "./schema.ts";

const REPORT_NAME = sql<string>`coalesce(nullif(assessment ->> 'remedy', ''), nullif(fields ->> 'remedies', ''), nullif(name, ''), '–')`;

async function nextDeadlines({ env, locale }: AppContext): Promise<Task[]> {
  const due = await database(env)
    .select({ id: reports.id, name: REPORT_NAME, at: reports.reportBy })
    .from(reports)
    .where(eq(reports.status, "open"))
    .orderBy(reports.reportBy)
    .limit(TASKS_SHOWN);
  if (due.length === 0) return [];
  const timeZone = await timeZoneOf(env);
  return due.map(({ id, name, at }) => ({
    title: { text: name },
    href: pathTo("office/report", locale, { id }),
    at,
    isDeadline: true,
    note: at !== null && daysLeft(at, Date.now(), timeZone) < 0 ? REPORT_STATES.overdue : undefined,
  }));
}

const inRegister = (state: string) =>
  ({ position: 20, needs: "safety:manage", path: routePath("office/reports", { query: { state } }) }) as const;

export const todos = [
  countedTodo({
    ...inRegister("due"),
    label: "office.start.sideEffectsToReport",
    rows: sql`reports where status = 'open'`,
    tasks: nextDeadlines,
  }),
  countedTodo({
    ...inRegister("possible"),
    label: "office.start.possibleSideEffects",
    rows: sql`reports where status = 'possible'`,
  }),
  countedTodo({
    ...inRegister("unjudged"),
    label: "office.start.unjudgedMessages",
    rows: sql`enquiries where ${IS_UNJUDGED}`,
  }),
  countedTodo({ ...inRegister("spam"), label: "office.start.likelySpam", rows: sql`reports where status = 'spam'` }),
];
