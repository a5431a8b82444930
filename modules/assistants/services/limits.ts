import { type SQL, sql } from "drizzle-orm";
import { found, forbidden } from "offizin";
import { requireThat, authorOf, atomically, type Statement, type Plan, type AppContext } from "offizin/server";
import { mayChange } from "../domain/types.ts";

interface AssistantContext extends AppContext {
  /** The admin who made the token. */
  answeredForBy?: string;
}

/** An assistant works as an editor under a name of its own, which releases and records show. */
export function asAssistant(context: AppContext): AssistantContext {
  const { id, email, name, token = "" } = found(context.viewer.staff);
  const staff = { id, name, token, email: `${name} (assistant ${token.slice(0, 6)})`, roles: ["content_editor"] };
  return { ...context, viewer: { staff }, answeredForBy: email };
}

/** Once a person has handed a release on, it stays theirs, even if it is sent back. */
const isOwnRelease = (context: AppContext): SQL =>
  sql`exists (select 1 from releases where id = ${context.release ?? ""} and created_by = ${authorOf(context)}
    and state = 'open' and not is_own and follows is null and not exists (select 1 from release_events
    where release_id = releases.id and kind in ('submit', 'schedule', 'approve', 'reject')))`;

export async function requireOwnRelease(context: AppContext): Promise<void> {
  await atomically(context.env, [requireThat("errors.notAssistantsRelease", isOwnRelease(context))]);
}

/**
 * Holds in the batch of the write, whichever tool makes it and whoever submits the release meanwhile. The token's maker
 * becomes an author too, so that nobody approves their own work by way of an assistant.
 */
export function guardWrite(context: AssistantContext, plans: readonly Plan[]): Statement[] {
  const { answeredForBy, release } = context;
  if (!answeredForBy) return [];
  if (!plans.every((plan) => plan.release && mayChange(plan.type))) throw forbidden();
  return [
    requireThat("errors.notAssistantsRelease", isOwnRelease(context)),
    sql`update releases set authors = json_patch(authors, ${JSON.stringify({ [answeredForBy]: true })}) where id = ${release}`,
  ];
}
