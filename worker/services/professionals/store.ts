import { eq, sql } from "drizzle-orm";
import { fold } from "#domain/folding.ts";
import { type Attachment, DETAIL_NAMES, type Details } from "#domain/people.ts";
import { translatorFor } from "#messages/index.ts";
import { database, type Statement } from "#worker/platform/database.ts";
import { professionals } from "#worker/platform/schema/accounts.ts";
import type { AppContext } from "../context.ts";
import { markAsStray } from "../media/attachments.ts";
import { enrol } from "../newsletter.ts";

export type Professional = typeof professionals.$inferSelect;

export function findProfessional(
  { env }: AppContext,
  by: "id" | "email",
  value: string,
): Promise<Professional | undefined> {
  return database(env).select().from(professionals).where(eq(professionals[by], value)).get();
}

export function updateProfessional({ env }: AppContext, id: string, values: Partial<Professional>): Statement {
  return database(env)
    .update(professionals)
    .set({ ...values, changedAt: Date.now() })
    .where(eq(professionals.id, id));
}

/** The old proof's file goes with it. */
export function replaceProof(context: AppContext, id: string, proof: Attachment | null): Statement[] {
  return [
    markAsStray(sql`select proof from professionals where id = ${id}`),
    updateProfessional(context, id, { proof }),
  ];
}

/** The details among a form's values. */
export function detailsOf(form: Details): Details {
  return Object.fromEntries(DETAIL_NAMES.map((name) => [name, form[name]])) as Details;
}

export function searchText(email: string, { firstName, lastName, company, postalCode, place }: Details): string {
  return fold([email, firstName, lastName, company, postalCode, place].join(" "));
}

/** The address was confirmed for the account, so the tick itself completes the double opt-in. */
export function subscribe(
  context: AppContext,
  { email, locale, details }: Pick<Professional, "email" | "locale" | "details">,
  requestedAt: number,
): Statement {
  const { salutation, firstName, lastName, country, profession } = details;
  const kind = profession === "staff" ? "staff" : "professional";
  const wording = translatorFor(locale)("application.newsletter");
  return enrol(context, {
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
