import * as z from "zod/v4/core";
import { own } from "./collections.ts";
import { invalid, said, type Said } from "./refusal.ts";

/** Problems that visitors' forms name by key, so that each language can word them itself. */
const PROBLEMS = {
  required: said("Bitte ausfüllen.", "This is required."),
  tooLong: said("Das ist zu lang.", "This is too long."),
  email: said("Das ist keine gültige E-Mail-Adresse.", "This is not a valid e-mail address."),
  choose: said("Bitte auswählen.", "Choose one of the offered values."),
  accept: said("Bitte zustimmen.", "This must be accepted."),
  number: said("Das ist keine gültige Zahl.", "This is not a valid number."),
  weakPassword: said(
    "Das Passwort braucht 8 bis 256 Zeichen mit Groß- und Kleinbuchstaben, Ziffer und Sonderzeichen.",
    "A password has 8 to 256 characters, with upper case, lower case, a digit and a symbol.",
  ),
  passwordsDiffer: said("Die Passwörter stimmen nicht überein.", "The passwords do not match."),
  wrongPassword: said("Das Passwort stimmt nicht.", "The password is wrong."),
  emailTaken: said("Mit dieser Adresse gibt es schon ein Konto.", "There is already an account with this address."),
  proofMissing: said("Bitte einen Nachweis anhängen.", "Attach a proof, or say that it will come by mail."),
  proofType: said("Ein Nachweis ist ein PDF, JPEG oder PNG.", "A proof is a PDF, JPEG or PNG."),
  proofSize: said("Ein Nachweis hat höchstens 10 MB.", "A proof has at most 10 MB."),
  code: said("Der Code stimmt nicht.", "The code is wrong."),
  codeRequired: said("Bitte den Code aus der App eingeben.", "Give the code from your authenticator app."),
};

export type ProblemKey = keyof typeof PROBLEMS;
export const problem = (key: ProblemKey): Said => ({ ...PROBLEMS[key], key });

/** Options for a zod refinement whose problem is worded in place. */
export const because = (de: string, en: string): { params: Said } => ({ params: said(de, en) });

function explain(issue: z.$ZodIssue): Said {
  const known = own(PROBLEMS, issue.message);
  if (known) return { ...known, key: issue.message };

  switch (issue.code) {
    case "custom":
      return (issue.params as Said | undefined) ?? said(issue.message, issue.message);
    case "too_big":
      return issue.origin === "string"
        ? said(`Höchstens ${issue.maximum} Zeichen.`, `At most ${issue.maximum} characters.`)
        : said(`Höchstens ${issue.maximum}.`, `At most ${issue.maximum}.`);
    case "too_small":
      return issue.origin === "string"
        ? problem("required")
        : said(`Mindestens ${issue.minimum}.`, `At least ${issue.minimum}.`);
    case "invalid_value":
      return said("Bitte einen der angebotenen Werte wählen.", `Must be one of: ${issue.values.join(", ")}.`);
    case "invalid_type":
      if (issue.expected === "number") return problem("number");
      return said("Das fehlt oder hat die falsche Art.", `Missing, or not of type ${issue.expected}.`);
    default:
      return said("Das hat nicht die erwartete Form.", issue.message);
  }
}

/** The first problem of each field, in the order of the schema. */
export function fieldProblems(issues: readonly z.$ZodIssue[]): Record<string, Said> {
  const fields = new Map<string, Said>();
  for (const issue of issues) {
    const path = issue.path.join(".") || "body";
    if (!fields.has(path)) fields.set(path, explain(issue));
  }
  return Object.fromEntries(fields);
}

export function validate<Schema extends z.$ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = z.safeParse(schema, input);
  if (!result.success) throw invalid(fieldProblems(result.error.issues));
  return result.data;
}
