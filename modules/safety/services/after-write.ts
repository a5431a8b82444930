import { approvedMarkets, fillPath, localesOf } from "offizin";
import {
  activeStaff,
  type AppContext,
  cancelMailings,
  isPublishing,
  type Mail,
  type Plan,
  publishedData,
  queueMail,
  type Statement,
} from "offizin/server";
import { contentType, marketsOf, ownTitle } from "offizin/view";

function changesPublishedContent({ before, revision, change: { action } }: Plan): boolean {
  if (action === "publish") return revision !== before?.published;
  return (action === "withdraw" || action === "bin") && Boolean(before?.published);
}

/** What goes with a change that bypasses sign-off: its markets' approvers are told, and mails with the former text stop. */
export async function followUrgentChanges(context: AppContext, plans: readonly Plan[]): Promise<Statement[]> {
  const urgent = plans.filter((plan) => plan.type === "safetyNotice" && changesPublishedContent(plan));
  if (urgent.length === 0) return [];
  const team = await activeStaff(context.env);
  const mails = urgent.flatMap((plan) => {
    const markets = [plan.data, publishedData(plan.before) ?? plan.data].flatMap(marketsOf);
    const kind = isPublishing(plan) ? "noticePublished" : "noticeEnded";
    const path = fillPath(`${contentType(plan.type).screens?.edit}/:id`, { id: plan.id });
    return team.flatMap(({ email: to, roles }): Mail[] => {
      const [locale] = localesOf(approvedMarkets(roles).filter((market) => markets.includes(market)));
      return locale ? [{ kind, to, locale, path, topic: ownTitle(plan, plan.data, locale) }] : [];
    });
  });
  return [...(await queueMail(context, ...mails)), ...urgent.flatMap(({ id }) => cancelMailings(id))];
}
