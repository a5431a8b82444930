import { eq, type SQL, sql } from "drizzle-orm";
import { type Attachment, DETAIL_NAMES, type Details } from "offizin";
import {
  type AppContext,
  database,
  queueFilesForDeletion,
  professionals,
  type Statement,
  translatorFor,
} from "offizin/server";
import { enrol, searchText as subscriberText } from "#modules/newsletter/server.ts";

export type Professional = typeof professionals.$inferSelect;

export function findProfessional(
  { env }: AppContext,
  by: "id" | "email" | "docCheckId",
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
    queueFilesForDeletion(sql`select proof from professionals where id = ${id}`),
    updateProfessional(context, id, { proof, proofAskedAt: null }),
  ];
}

/** The details among a form's values. */
export function detailsOf(form: Details): Details {
  return Object.fromEntries(DETAIL_NAMES.map((name) => [name, form[name]])) as Details;
}

/** The address was confirmed for the account, so ticking the newsletter box completes the double opt-in. */
export function subscribe(
  context: AppContext,
  { email, locale, details }: Pick<Professional, "email" | "locale" | "details">,
  requestedAt: number,
  overwritesIf?: SQL,
): Statement {
  const { salutation, firstName, lastName, country, profession } = details;
  // As a profession, "staff" means those who work in a pharmacy or practice.
  const kind = profession === "staff" ? "staff" : "professional";
  const wording = translatorFor(locale)("application.newsletter");
  const person = { email, salutation, firstName, lastName, country, locale };
  return enrol(context, { ...person, kind, wording, requestedAt, confirmedAt: Date.now() }, overwritesIf);
}

/** Copies the account's name and country to its subscription. */
export function renameSubscriber(email: string, { salutation, firstName, lastName, country }: Details): Statement {
  const values = sql`(${salutation}, ${firstName}, ${lastName}, ${country}, ${subscriberText({ email, firstName, lastName })})`;
  const columns = sql`(salutation, first_name, last_name, country, folded)`;
  return sql`update subscribers set ${columns} = ${values} where email = ${email} and kind <> 'user' and ${columns} is not ${values}`;
}

/** Approves the account. If it asked for the professionals' newsletter, a subscription to the users' one changes over, and the request is cleared. */
export function becomeApproved(context: AppContext, professional: Professional): Statement[] {
  const { id, email, locale, details, wantsNewsletter } = professional;
  const kind = details.profession === "staff" ? "staff" : "professional";
  const wording = translatorFor(locale)("application.newsletter");
  return [
    updateProfessional(context, id, { state: "approved", wantsNewsletter: false, proofAskedAt: null }),
    sql`update subscribers set kind = ${kind}, wording = ${wording}
      where email = ${email} and kind = 'user' and confirmed_at is not null and ${Number(wantsNewsletter)}`,
  ];
}
