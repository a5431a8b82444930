import { sql } from "drizzle-orm";
import { routePath } from "#domain/addresses/paths.ts";
import { type Locale, marketOf } from "#domain/locales.ts";
import { daysLeft, deadlineFor } from "#domain/safety/reports.ts";
import { DAY, dayIn } from "#domain/time.ts";
import { readSnapshot, timeZoneOf } from "#worker/platform/content/queries.ts";
import { type Statement, atomically, rowsOf } from "#worker/platform/database.ts";
import { AWAITS_REPORT, IS_UNDECIDED } from "#worker/platform/schema/correspondence.ts";
import { activeStaff, withRole } from "../accounts/team.ts";
import type { AppContext } from "../context.ts";
import { type Mail, queueMail } from "../mail/compose.ts";

// Drug safety is told by mail that something waits, and never what.

/** Reminders begin this many days before a deadline. */
const WARNING_DAYS = 5;

type Alert = Pick<Mail, "kind" | "locale" | "path" | "cause">;

/** To the market's address for drug safety, or else to those who have the role, or else to whoever gets its other mail. */
async function notifyDrugSafety(context: AppContext, alerts: Alert[]): Promise<Statement[]> {
  if (alerts.length === 0) return [];
  const [content, team] = await Promise.all([readSnapshot(context.env, ["market"]), activeStaff(context.env)]);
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

/** One mail a day while any deadline is near, and one while any has passed. An undecided message counts as serious. */
export async function remindOfDeadlines(context: AppContext, now: number): Promise<void> {
  const timeZone = await timeZoneOf(context.env);
  const earliest = await rowsOf<{ locale: Locale; deadline: number | null; arrival: number | null }>(
    context.env,
    sql`select locale, report_by as deadline, null as arrival from enquiries where ${AWAITS_REPORT} and report_by < ${now + (WARNING_DAYS + 2) * DAY}
      union all select locale, null, created_at from enquiries where ${IS_UNDECIDED}`,
  );
  const alerts = earliest.flatMap(({ locale, deadline, arrival }): Alert[] => {
    const left = daysLeft(deadline ?? deadlineFor(arrival ?? now, "unknown", timeZone), now, timeZone);
    const kind = left < 0 ? "deadlinePassed" : "deadlineNear";
    const cause = `${kind} ${dayIn(now, timeZone)}`;
    return left > WARNING_DAYS ? [] : [{ kind, locale, path: routePath("office/reports"), cause }];
  });
  const distinct = new Map(alerts.map((alert) => [`${alert.kind} ${marketOf(alert.locale)}`, alert]));
  const mails = await notifyDrugSafety(context, [...distinct.values()]);
  if (mails.length > 0) await atomically(context.env, mails);
}
