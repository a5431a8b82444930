import { and, eq, isNotNull, sql } from "drizzle-orm";
import { z } from "zod";
import { keysOf } from "#domain/collections.ts";
import { found } from "#domain/errors.ts";
import { profileForm, profileWithoutAddress } from "#domain/forms/professionals.ts";
import { hasPostalAddress } from "#domain/people.ts";
import { requirePermission } from "#domain/permissions.ts";
import { UNFINISHED } from "#domain/safety/reports.ts";
import { validate } from "#domain/validation.ts";
import { atomically, database, jsonList, rowsOf } from "#worker/platform/database.ts";
import { subscribers } from "#worker/platform/schema/correspondence.ts";
import { confirmPassword } from "../accounts/passwords.ts";
import { isHeld } from "../bookings/upkeep.ts";
import type { AppContext } from "../context.ts";
import { leaving } from "../newsletter/store.ts";
import { collect, eraseAll } from "../personal-data/held.ts";
import { detailsOf, findProfessional, renameSubscriber, searchText, subscribe, updateProfessional } from "./store.ts";

/** The tick is for the professionals' newsletter. Someone who gets the users' one has not given that consent. */
export async function me(context: AppContext) {
  requirePermission(context.viewer, "professional:self");
  const { id, email, details, listed, passwordHash } = found(
    await findProfessional(context, "id", found(context.viewer.professional).id),
  );
  const subscription = await database(context.env)
    .select({ kind: subscribers.kind })
    .from(subscribers)
    .where(and(eq(subscribers.email, email), isNotNull(subscribers.confirmedAt)))
    .get();
  const getsUsersNewsletter = subscription?.kind === "user";
  const newsletter = subscription !== undefined && !getsUsersNewsletter;
  return { id, email, details, listed, newsletter, getsUsersNewsletter, hasPassword: passwordHash !== null };
}

const shownValues = z.record(z.string(), z.union([z.string(), z.boolean()]));

/** Changes only what differs from `shown`, the values that the form began with, so a stale tab undoes nothing. */
export async function update(context: AppContext, input: unknown, shown: unknown = {}): Promise<void> {
  const { id, email, ...stored } = await me(context);
  const now = { ...stored.details, listed: stored.listed, newsletter: stored.newsletter };
  const before = { ...now, ...validate(shownValues, shown) };
  const form = validate(hasPostalAddress(stored.details) ? profileForm : profileWithoutAddress, input);
  const changes = keysOf(form).flatMap((name) => (form[name] === before[name] ? [] : [[name, form[name]] as const]));
  const { listed, newsletter, ...rest } = { ...now, ...Object.fromEntries(changes) };
  const details = detailsOf(rest);
  const consent = () =>
    newsletter
      ? [subscribe(context, { email, details, locale: context.locale }, Date.now(), sql`kind = 'user'`)]
      : leaving(email);
  await atomically(context.env, [
    updateProfessional(context, id, { details, listed, folded: searchText(email, details) }),
    renameSubscriber(email, details),
    ...(newsletter === stored.newsletter ? [] : consent()),
  ]);
}

export async function exportMine(context: AppContext) {
  return collect(context, (await me(context)).email, { drafts: true });
}

/** How much of each kind goes with the account. `kept` are reports that stay without their author, and `open` those that keep them for now. */
export async function atStake(context: AppContext) {
  const { id, email } = await me(context);
  const isReport = sql`exists (select 1 from reports where reports.id = enquiries.id and status != 'dismissed')`;
  const [counts] = await rowsOf<Record<"orders" | "drafts" | "reports" | "bookings" | "kept" | "open", number>>(
    context.env,
    sql`select total(kind = 'request' and state = 'open' and not ${isReport}) as orders, total(state = 'draft') as drafts,
        total(kind = 'caseReport' and state <> 'draft' and not ${isReport}) as reports,
        (select count(*) from bookings where professional_id = ${id} and ${isHeld(Date.now())}) as bookings,
        (select count(*) from reports where email = ${email} and status in ('reported', 'closed')) as kept,
        (select count(*) from reports where email = ${email} and status in ${jsonList(UNFINISHED)}) as open
      from enquiries where email = ${email}`,
  );
  return found(counts);
}

/** An account that came through DocCheck has no password to ask for. */
export async function deleteMine(context: AppContext, input: unknown): Promise<void> {
  const { email, hasPassword } = await me(context);
  if (hasPassword) await confirmPassword(context, "professional", input);
  await eraseAll(context, email);
}
