import { and, eq, isNotNull } from "drizzle-orm";
import { found } from "#domain/errors.ts";
import { fold } from "#domain/folding.ts";
import { profileForm } from "#domain/forms/professionals.ts";
import { LIMITS } from "#domain/limits.ts";
import { fullName } from "#domain/people.ts";
import { requirePermission } from "#domain/permissions.ts";
import { validate } from "#domain/validation.ts";
import { atomically, containsWords, database } from "#worker/platform/database.ts";
import { professionals } from "#worker/platform/schema/accounts.ts";
import { subscribers } from "#worker/platform/schema/correspondence.ts";
import { confirmPassword } from "../accounts/passwords.ts";
import type { AppContext } from "../context.ts";
import { collect, eraseAll } from "../personal-data/held.ts";
import { detailsOf, findProfessional, searchable, subscribe, updateProfessional } from "./store.ts";

export async function me(context: AppContext) {
  requirePermission(context.viewer, "professional:self");
  const { id, email, details, listed } = found(
    await findProfessional(context, "id", found(context.viewer.professional).id),
  );
  const subscriptions = await database(context.env).$count(
    subscribers,
    and(eq(subscribers.email, email), isNotNull(subscribers.confirmedAt)),
  );
  return { id, email, details, listed, newsletter: subscriptions > 0 };
}

export async function update(context: AppContext, input: unknown): Promise<void> {
  const { id, email } = await me(context);
  const { listed, newsletter, ...form } = validate(profileForm, input);
  const details = detailsOf(form);
  await atomically(context.env, [
    updateProfessional(context, id, { details, listed, folded: searchable(email, details) }),
    newsletter
      ? subscribe(context, { email, details, locale: context.locale }, Date.now())
      : database(context.env).delete(subscribers).where(eq(subscribers.email, email)),
  ]);
}

export async function exportMine(context: AppContext) {
  return collect(context, (await me(context)).email, { drafts: true });
}

export async function deleteMine(context: AppContext, input: unknown): Promise<void> {
  await eraseAll(context, (await confirmPassword(context, "professional", input)).email);
}

const THERAPISTS_SHOWN = 50;

/** The public search: approved professionals who opted in, by the start of their postal code or by place. */
export async function findTherapists({ env }: AppContext, query: string) {
  const words = fold(query.slice(0, LIMITS.searchLength))
    .split(/[\s,]+/)
    .filter(Boolean);
  if (words.length === 0) return [];
  const isListed = and(eq(professionals.listed, true), eq(professionals.state, "approved"));
  const candidates = await database(env)
    .select({ details: professionals.details })
    .from(professionals)
    .where(and(isListed, containsWords(professionals.folded, words.join(" "))));
  return candidates
    .map(({ details }) => details)
    .filter(({ postalCode, place }) =>
      words.every((word) => fold(postalCode).startsWith(word) || fold(place).includes(word)),
    )
    .toSorted((one, other) => one.postalCode.localeCompare(other.postalCode))
    .slice(0, THERAPISTS_SHOWN)
    .map((details) => {
      const { profession, company, street, houseNumber, postalCode, place, phone } = details;
      return {
        name: fullName(details),
        profession,
        company,
        street: `${street} ${houseNumber}`.trim(),
        place: `${postalCode} ${place}`,
        phone,
      };
    });
}
