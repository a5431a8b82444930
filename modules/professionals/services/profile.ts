import { not } from "drizzle-orm";
import { and, eq, isNotNull, sql } from "drizzle-orm";
import { found, hasPostalAddress, keysOf, requirePermission, validate, wordsOfProfessional } from "offizin";
import { type AppContext, atomically, collect, confirmPassword, database, eraseAll } from "offizin/server";
import { z } from "zod";
import { enquiries, findReviewer } from "#modules/inbox/server.ts";
import { leaving, subscribers } from "#modules/newsletter/server.ts";
import { profileForm, profileWithoutAddress } from "../domain/forms.ts";
import { additions } from "./additions.ts";
import { detailsOf, findProfessional, renameSubscriber, subscribe, updateProfessional } from "./store.ts";

/** The tick is for the professionals' newsletter. Someone who gets the users' one has not given that consent. */
export async function me(context: AppContext) {
  requirePermission(context.viewer, "professional:self");
  const viewer = found(context.viewer.professional);
  const [account, subscription] = await Promise.all([
    findProfessional(context, "id", viewer.id),
    database(context.env)
      .select({ kind: subscribers.kind })
      .from(subscribers)
      .where(and(eq(subscribers.email, viewer.email), isNotNull(subscribers.confirmedAt)))
      .get(),
  ]);
  const { id, email, details, listed, passwordHash } = found(account);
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
    updateProfessional(context, id, { details, listed, folded: wordsOfProfessional(email, details) }),
    renameSubscriber(email, details),
    ...(newsletter === stored.newsletter ? [] : consent()),
  ]);
}

export async function exportMine(context: AppContext) {
  return collect(context, (await me(context)).email, { isOwn: true });
}

/** How much of each kind goes with the account. */
export async function atStake(context: AppContext): Promise<Record<string, number>> {
  const { env } = context;
  requirePermission(context.viewer, "professional:self");
  const { id, email } = found(context.viewer.professional);
  const isOrder = and(eq(enquiries.email, email), eq(enquiries.kind, "request"), eq(enquiries.state, "open"));
  const isKept = (await findReviewer())?.isKept ?? sql`false`;
  const counting = (await additions()).map(async (addition) => addition.atStake?.(env, { id, email, name: "" }));
  const [orders, ...added] = await Promise.all([
    database(env).$count(enquiries, and(isOrder, not(isKept))),
    ...counting,
  ]);
  return Object.assign({ orders }, ...added) as Record<string, number>;
}

/** An account that came through DocCheck has no password to ask for. */
export async function deleteMine(context: AppContext, input: unknown): Promise<void> {
  const { email, hasPassword } = await me(context);
  if (hasPassword) await confirmPassword(context, "professional", input);
  await eraseAll(context, email);
}
