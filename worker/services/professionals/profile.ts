import { and, eq, isNotNull } from "drizzle-orm";
import { fold } from "../../domain/folding.ts";
import { profileForm } from "../../domain/forms/professionals.ts";
import { LIMITS } from "../../domain/limits.ts";
import { fullName } from "../../domain/people.ts";
import { demand } from "../../domain/permissions.ts";
import { found } from "../../domain/refusal.ts";
import { validate } from "../../domain/validation.ts";
import { atomically, containsWords, database } from "../../platform/database.ts";
import { professionals } from "../../platform/schema/accounts.ts";
import { subscribers } from "../../platform/schema/correspondence.ts";
import { confirmPassword } from "../accounts/passwords.ts";
import type { Call } from "../call.ts";
import { collect, eraseAll } from "../dossier.ts";
import { detailsOf, findProfessional, searchable, subscribe, updateProfessional } from "./records.ts";

export async function me(call: Call) {
  demand(call.viewer, "professional:self");
  const { id, email, details, listed } = found(await findProfessional(call, "id", found(call.viewer.professional).id));
  const subscriptions = await database(call.env).$count(
    subscribers,
    and(eq(subscribers.email, email), isNotNull(subscribers.confirmedAt)),
  );
  return { id, email, details, listed, newsletter: subscriptions > 0 };
}

export async function update(call: Call, input: unknown): Promise<void> {
  const { id, email } = await me(call);
  const { listed, newsletter, ...form } = validate(profileForm, input);
  const details = detailsOf(form);
  await atomically(call.env, [
    updateProfessional(call, id, { details, listed, folded: searchable(email, details) }),
    newsletter
      ? subscribe(call, { email, details, locale: call.locale }, Date.now())
      : database(call.env).delete(subscribers).where(eq(subscribers.email, email)),
  ]);
}

export async function exportMine(call: Call) {
  return collect(call, (await me(call)).email, { drafts: true });
}

export async function deleteMine(call: Call, input: unknown): Promise<void> {
  await eraseAll(call, (await confirmPassword(call, "professional", input)).email);
}

const THERAPISTS_SHOWN = 50;

/** The public search: approved professionals who opted in, by the start of their postal code or by place. */
export async function findTherapists({ env }: Call, query: string) {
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
