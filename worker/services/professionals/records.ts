import { eq, sql } from "drizzle-orm";
import { fold } from "../../domain/folding.ts";
import type { Attachment, Details } from "../../domain/people.ts";
import { database, type Statement } from "../../platform/database.ts";
import { professionals } from "../../platform/schema/accounts.ts";
import type { Call } from "../call.ts";
import { wordingFor } from "../mail/letters.ts";
import { release } from "../media/attachments.ts";
import { enrol } from "../newsletter.ts";

export type Professional = typeof professionals.$inferSelect;

export function findProfessional({ env }: Call, by: "id" | "email", value: string): Promise<Professional | undefined> {
  return database(env).select().from(professionals).where(eq(professionals[by], value)).get();
}

export function updateProfessional({ env }: Call, id: string, values: Partial<Professional>): Statement {
  return database(env)
    .update(professionals)
    .set({ ...values, changedAt: Date.now() })
    .where(eq(professionals.id, id));
}

/** The old proof's file goes with it. */
export function replaceProof(call: Call, id: string, proof: Attachment | null): Statement[] {
  return [release(sql`select proof from professionals where id = ${id}`), updateProfessional(call, id, { proof })];
}

export function detailsOf(form: Details): Details {
  const {
    salutation,
    title,
    firstName,
    lastName,
    profession,
    company,
    street,
    houseNumber,
    postalCode,
    place,
    country,
    phone,
  } = form;
  return {
    salutation,
    title,
    firstName,
    lastName,
    profession,
    company,
    street,
    houseNumber,
    postalCode,
    place,
    country,
    phone,
  };
}

export function searchable(email: string, { firstName, lastName, company, postalCode, place }: Details): string {
  return fold([email, firstName, lastName, company, postalCode, place].join(" "));
}

/** The address was confirmed for the account, so the tick itself completes the double opt-in. */
export function subscribe(
  call: Call,
  { email, locale, details }: Pick<Professional, "email" | "locale" | "details">,
  requestedAt: number,
): Statement {
  const { salutation, firstName, lastName, country, profession } = details;
  const kind = profession === "staff" ? "staff" : "professional";
  const wording = wordingFor(locale).professionalConsent;
  return enrol(call, {
    email,
    kind,
    salutation,
    firstName,
    lastName,
    country,
    locale,
    wording,
    requestedAt,
    confirmedAt: Date.now(),
  });
}
