import { byId, type Named, type SiteView, sortedByName, validate } from "offizin";
import { type AppContext, fillsHoneypot, guardReportsAgainstFloods, readSite, submissionId } from "offizin/server";
import { submitEnquiry } from "#modules/inbox/server.ts";
import { sideEffectForm } from "../domain/forms.ts";
import { SERIOUS_SIGNS, referenceOf } from "../domain/reports.ts";

/** The medicines that the form offers: all that the locale shows, and those that only a safety notice still names. */
export function reportableProducts({ products, warnings, locale }: SiteView, wanted: string): Named[] {
  const medicines = Object.values(products).filter(({ id, status }) => status !== "goods" || id === wanted);
  const named = [...warnings.map(({ product, name }) => ({ id: product, name })), ...medicines];
  return sortedByName(Object.values(byId(named.map(({ id, name }) => ({ id, name })))), locale);
}

/** Takes a report from anyone, and tells its reference. */
export async function sendReport(context: AppContext, input: unknown): Promise<string> {
  await guardReportsAgainstFloods(context);
  const form = validate(sideEffectForm, input);
  const id = await submissionId(context, input, "side effect", form);

  const site = await readSite(context);
  const { product, remedies, batch, period, reaction, began, outcome, otherMedicines } = form;
  const { name, email, phone, reporter, initials, age, sex } = form;
  // A product that has gone since the form was loaded is named by its id.
  const chosen = reportableProducts(site, product).find((one) => one.id === product)?.name ?? product;
  const signs = SERIOUS_SIGNS.filter((sign) => form[sign]);
  const isSerious = signs.length > 0 || outcome === "fatal" || outcome === "lasting";
  const sideEffect = isSerious ? "serious" : form.noneOfThese ? "suspected" : "unknown";
  const fields = {
    remedies: [chosen, remedies].filter(Boolean).join(", "),
    batch,
    period,
    reaction,
    began,
    signs: signs.join(" ") || (form.noneOfThese ? "noneOfThese" : ""),
    outcome,
    otherMedicines,
    initials,
    age,
    sex,
    reporter,
    phone,
    sideEffect,
  };
  const filing = { isReport: true, isLikelySpam: fillsHoneypot(input) };
  await submitEnquiry(context, { id, kind: "sideEffect", name, email, fields }, filing);
  return referenceOf(id);
}
