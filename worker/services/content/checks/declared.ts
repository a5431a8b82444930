import { unique } from "#domain/collections.ts";
import { contentType, type TypeName } from "#domain/content-types/index.ts";
import { checkWording, typesForWordingCheck } from "#domain/markets/wording-check.ts";
import { msg, nested } from "#domain/messages.ts";
import { Snapshot } from "#domain/view/snapshot.ts";
import { publishedData } from "#worker/platform/content/items.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import type { AppContext } from "#worker/services/context.ts";
import { isPublishing, isSaving, type Plan } from "../plan.ts";

/** Whether a plan brings the public something that has not been checked for it yet. */
const publishesNews = (plan: Plan) =>
  isPublishing(plan) && plan.revision !== plan.before?.published && !(plan.release && plan.change.origin === "import");

/** Its page will publish it unseen, so this is where its writer can give a reason. */
const isDraftBlock = ({ type, change }: Plan) => change.action === "draft" && contentType(type).block && !change.origin;

/** Findings stand against a plan, unless its writer gives a reason. That goes in the audit log. */
function checkWords(content: Snapshot, plan: Plan): void {
  // What a merge has brought in from the published revision had its reason there.
  const published = plan.change.origin === "check" && publishedData(plan.before);
  const excused = new Set(published ? checkWording(content, plan.type, published).map(({ phrase }) => phrase) : []);
  const findings = checkWording(content, plan.type, plan.data).filter(({ phrase }) => !excused.has(phrase));
  if (findings.length === 0) return;
  const reason = plan.change.reason?.trim();
  if (reason) {
    plan.note = `${unique(findings.map(({ phrase }) => `“${phrase}”`)).join(", ")}: ${reason}`;
    return;
  }
  for (const { path, phrase, why } of findings)
    plan.problems[path] ??= msg("errors.finding", { phrase, why: nested(why) });
  plan.problems.reason = "errors.reasonNeeded";
}

/** The stored items of some types, with what these plans would make of them. */
async function contentAfter(
  { env, release }: AppContext,
  plans: Plan[],
  types: TypeName[],
  revisions: "published" | "drafts",
) {
  const content = await readSnapshot(env, types, release ? { release } : revisions);
  const arriving = plans
    .filter((plan) => types.includes(plan.type))
    .map(({ type, id, data }) => ({ type, id, data, revision: 0 }));
  return new Snapshot([...types.flatMap((type) => content.all(type)), ...arriving]);
}

async function checkFrom(context: AppContext, plans: Plan[], from: "draft" | "publish"): Promise<void> {
  const ruleOf = ({ type }: Plan) => [contentType(type).checkAgainst].find((rule) => rule?.from === from);
  const isWordingChecked = ({ type }: Plan) => from === "publish" && contentType(type).wordingCheck;
  const types = unique(
    plans.flatMap((plan) => [
      ...(ruleOf(plan)?.types ?? []),
      ...(isWordingChecked(plan) ? typesForWordingCheck(plan.type) : []),
    ]),
  );
  if (types.length === 0) return;

  const content = await contentAfter(context, plans, types, from === "draft" ? "drafts" : "published");
  for (const plan of plans) {
    Object.assign(
      plan.problems,
      ruleOf(plan)?.check(plan.data, {
        content,
        previous: plan.before?.revisions.get(plan.replaces)?.data,
        published: publishedData(plan.before),
      }),
    );
    if (isWordingChecked(plan)) checkWords(content, plan);
  }
}

/** Each type's `checkAgainst`, and the wording check. */
export async function checkDeclared(context: AppContext, plans: Plan[]): Promise<void> {
  await Promise.all([
    checkFrom(context, plans.filter(isSaving), "draft"),
    checkFrom(
      context,
      plans.filter((plan) => publishesNews(plan) || isDraftBlock(plan)),
      "publish",
    ),
  ]);
}
