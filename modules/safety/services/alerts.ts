import { eq, sql } from "drizzle-orm";
import { DAY, dayIn, type Locale, LOCALES, marketOf, routePath } from "offizin";
import {
  type AppContext,
  atomically,
  database,
  type Mail,
  queueMail,
  readMailSettings,
  rowsOf,
  type Statement,
  timeZoneOf,
  withRole,
} from "offizin/server";
import { daysLeft, deadlineFor, referenceOf } from "../domain/reports.ts";
import { IS_UNJUDGED, REGISTER_ORDER, reports } from "./schema.ts";

// Mails that alert drug safety. They never include a report's contents.

/** Reminders begin this many days before a deadline. */
const WARNING_DAYS = 5;
const UNJUDGED_DAYS = 3;
const REFERENCES_NAMED = 200;

type Alert = Pick<Mail, "kind" | "locale" | "path" | "cause" | "note">;

/** To the market's address for drug safety, or else to those who have the role, or else to whoever gets its other mail. */
export async function notifyDrugSafety(context: AppContext, alerts: Alert[]): Promise<Statement[]> {
  if (alerts.length === 0) return [];
  const [content, team] = await readMailSettings(context);
  const mails = alerts.flatMap(({ cause, ...alert }) => {
    const { safetyEmail, staffEmail } = content.setting("market", marketOf(alert.locale));
    const choices = [[safetyEmail], withRole(team, "drug_safety"), [staffEmail], withRole(team, "Admin")];
    const recipients = choices.find(([first]) => first) ?? [];
    return recipients.map((to) => ({ ...alert, to, ...(cause && { cause: `${cause} ${to}` }) }));
  });
  return queueMail(context, ...mails);
}

/** For entries that have just come into the register. */
export function alertDrugSafety(
  context: AppContext,
  entries: { id: string; locale: Locale; reportBy?: number | null | undefined }[],
): Promise<Statement[]> {
  return notifyDrugSafety(
    context,
    entries.map(({ id, locale, reportBy }) => ({
      kind: reportBy ? "newReport" : "possibleReport",
      locale,
      path: routePath("office/report", { id }),
    })),
  );
}

/** A possible report that nobody has judged gets the deadline of a serious case. */
async function deadlineAlerts({ env }: AppContext, now: number, timeZone: string): Promise<Alert[]> {
  const earliest = await rowsOf<{ locale: Locale; deadline: number | null; arrival: number | null }>(
    env,
    sql`select locale, report_by as deadline, null as arrival from reports where status = 'open' and report_by < ${now + (WARNING_DAYS + 2) * DAY}
      union all select locale, null, created_at from reports where status = 'possible'`,
  );
  return earliest.flatMap(({ locale, deadline, arrival }): Alert[] => {
    const left = daysLeft(deadline ?? deadlineFor(arrival ?? now, "unknown", timeZone), now, timeZone);
    const kind = left < 0 ? "deadlinePassed" : "deadlineNear";
    return left > WARNING_DAYS ? [] : [{ kind, locale, path: routePath("office/reports") }];
  });
}

async function unjudgedAlerts({ env }: AppContext, now: number): Promise<Alert[]> {
  const waiting = await rowsOf<{ locale: Locale }>(
    env,
    sql`select value as locale from json_each(${JSON.stringify(LOCALES)}) as each
      where exists (select 1 from enquiries where locale = each.value and ${IS_UNJUDGED} and created_at <= ${now - UNJUDGED_DAYS * DAY})`,
  );
  const path = routePath("office/reports", { query: { state: "unjudged" } });
  return waiting.map(({ locale }) => ({ kind: "unjudgedMessages", locale, path }));
}

/** A reference says nothing about its entry, so every market's mail may name them all. */
async function spamAlerts({ env }: AppContext): Promise<Alert[]> {
  const held = await database(env)
    .select({ id: reports.id, locale: reports.locale })
    .from(reports)
    .where(eq(reports.status, "spam"))
    .orderBy(REGISTER_ORDER)
    .limit(REFERENCES_NAMED + 1);
  const note = held.map(({ id }, index) => (index < REFERENCES_NAMED ? referenceOf(id) : "…")).join(", ");
  const path = routePath("office/reports", { query: { state: "spam" } });
  return held.map(({ locale }) => ({ kind: "likelySpam", locale, path, note }));
}

/** One mail a day of each kind: while a deadline is near or has passed, a message lies unjudged, or likely spam waits. */
export async function remindDrugSafety(context: AppContext, now: number): Promise<void> {
  const timeZone = await timeZoneOf(context.env);
  const alerts = await Promise.all([
    deadlineAlerts(context, now, timeZone),
    unjudgedAlerts(context, now),
    spamAlerts(context),
  ]);
  const distinct = new Map(alerts.flat().map((alert) => [`${alert.kind} ${marketOf(alert.locale)}`, alert]));
  const mails = await notifyDrugSafety(
    context,
    [...distinct.values()].map((alert) => ({ ...alert, cause: `${alert.kind} ${dayIn(now, timeZone)}` })),
  );
  if (mails.length > 0) await atomically(context.env, mails);
}
