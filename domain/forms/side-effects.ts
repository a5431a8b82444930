import * as z from "zod/mini";
import { SERIOUS_SIGNS } from "../safety/reports.ts";
import { across, checkbox, oneOf, optionalEmail, optionalLine, optionalText, requiredText } from "./fields.ts";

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
