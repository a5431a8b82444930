import {
  across,
  checkbox,
  oneOf,
  optionalEmail,
  optionalLine,
  optionalText,
  requiredLine,
  requiredText,
} from "offizin";
import * as z from "zod/mini";
import { SERIOUS_SIGNS } from "./reports.ts";

export const OUTCOMES = ["recovered", "recovering", "ongoing", "lasting", "fatal"] as const;
export const REPORTERS = ["self", "relative", "healthProfessional"] as const;
export const SEXES = ["female", "male", "diverse"] as const;

const ticks = Object.fromEntries(SERIOUS_SIGNS.map((name) => [name, checkbox()]));

/** An incomplete report is a report. Only one that names neither a medicine nor a reaction is refused. */
export const sideEffectForm = z
  .object({
    product: optionalLine(),
    remedies: optionalLine(500),
    batch: optionalLine(),
    period: optionalLine(),
    reaction: optionalText(),
    began: optionalLine(),
    ...(ticks as Record<(typeof SERIOUS_SIGNS)[number], ReturnType<typeof checkbox>>),
    noneOfThese: checkbox(),
    outcome: oneOf(["", ...OUTCOMES]),
    otherMedicines: optionalText(),
    initials: optionalLine(20),
    age: optionalLine(40),
    sex: oneOf(["", ...SEXES]),
    reporter: oneOf(["", ...REPORTERS]),
    name: optionalLine(),
    email: optionalEmail(),
    phone: optionalLine(),
  })
  .check(
    across<{ product: string; remedies: string; reaction: string }>("reaction", "problems.emptyReport", (values) =>
      Boolean(values?.product || values?.remedies || values?.reaction),
    ),
  );

const optionalDay = () =>
  optionalLine().check(z.refine((day) => day === "" || z.iso.date().safeParse(day).success, "errors.badDate"));

export const assessmentForm = z.object({
  seriousness: oneOf(["unknown", "serious", "suspected"]),
  remedy: optionalLine(500),
  reaction: optionalText(),
  patient: optionalLine(),
  knownSince: optionalDay(),
});

export const reportedForm = z.object({ day: optionalDay(), receipt: optionalLine() });

export const noteForm = z.object({ text: requiredText() });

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
