import { byId } from "#domain/collections.ts";
import { sideEffectForm } from "#domain/forms/side-effects.ts";
import { SERIOUS_SIGNS, deadlineFor, referenceOf } from "#domain/safety/reports.ts";
import { validate } from "#domain/validation.ts";
import type { Named, SiteView } from "#domain/view/site.ts";
import { sortedByName } from "#domain/view/text.ts";
import type { AppContext } from "../context.ts";
import { submitEnquiry } from "../enquiries/filing.ts";
import { guardAgainstFloods, isBot, submissionId } from "../guards.ts";
import { readSite } from "../site.ts";

/** The medicines that the form offers: all that the locale shows, and those that only a safety notice still names. */
export function reportableProducts({ products, safetyNotices, locale }: SiteView, wanted: string): Named[] {
  const medicines = Object.values(products).filter(({ id, status }) => status !== "goods" || id === wanted);
  const named = [...safetyNotices.map(({ product, name }) => ({ id: product, name })), ...medicines];
  return sortedByName(Object.values(byId(named.map(({ id, name }) => ({ id, name })))), locale);
}

/** Takes a report from anyone, and tells its reference. */
export async function sendReport(context: AppContext, input: unknown): Promise<string> {
  await guardAgainstFloods(context);
  const form = validate(sideEffectForm, input);
  const id = submissionId("side effect", form);
  if (isBot(input)) return referenceOf(id);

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
  const reportBy = deadlineFor(Date.now(), sideEffect, site.settings.timeZone);
  await submitEnquiry(context, { id, kind: "sideEffect", name, email, fields, reportBy });
  return referenceOf(id);
}
