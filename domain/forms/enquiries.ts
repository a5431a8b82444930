import * as z from "zod/mini";
import { PROFESSIONS } from "../people.ts";
import {
  SALUTATIONS,
  accepted,
  country,
  email,
  oneOf,
  optionalLine,
  optionalText,
  proof,
  requiredLine,
  requiredText,
} from "./fields.ts";
import { SEXES } from "./side-effects.ts";

export const contactForm = z.object({
  salutation: oneOf(SALUTATIONS),
  title: optionalLine(),
  firstName: requiredLine(),
  lastName: requiredLine(),
  company: optionalLine(),
  email: email(),
  phone: optionalLine(),
  street: optionalLine(),
  house_number: optionalLine(),
  postal_code: optionalLine(),
  place: optionalLine(),
  country: country(),
  subject: oneOf(["private", ...PROFESSIONS]),
  message: requiredText(),
  proof: proof(),
  /** The stored basket, if the visitor attaches it. */
  basket: optionalLine(50_000),
  terms: accepted(),
});

const REQUEST_KINDS = ["order", "testSet", "vouchers"] as const;
export const requestForm = z.object({ kind: oneOf(REQUEST_KINDS), message: requiredText() });

const SIDE_EFFECTS = ["none", "suspected", "serious"] as const;

export const caseReportForm = z.object({
  age: requiredLine().check(z.refine((age) => /^\d{1,3}$/.test(age) && Number(age) <= 120, "problems.number")),
  sex: oneOf(SEXES),
  therapistData: requiredLine(500),
  remedies: requiredLine(500),
  period: optionalLine(),
  anamnese: requiredText(),
  diagnose: requiredText(),
  therapy: requiredText(),
  results: requiredText(),
  sideEffect: oneOf(SIDE_EFFECTS),
});

/** A draft has the same fields, and none of them has to be complete. */
export const caseDraftForm = z.object(
  Object.fromEntries(Object.keys(caseReportForm.shape).map((name) => [name, optionalText()])),
);
