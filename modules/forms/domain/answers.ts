import {
  checkbox,
  country,
  type Message,
  optionalEmail,
  optionalLine,
  optionalText,
  proof,
  requiredLine,
  invalid,
  type MessageId,
} from "offizin";
import * as z from "zod/mini";
import type { QuestionView, ShownForm } from "./form-view.ts";
import type { QuestionKind } from "./form.ts";
import { ADDRESS_PARTS, consentField, fieldOf } from "./names.ts";

/** A question in the words that were shown, and what was answered. A consent's answer is its wording. */
export interface Answer {
  id: string;
  kind: QuestionKind;
  question: string;
  answer: string;
}

const MOST_CHARACTERS = 20_000;

const LINES = {
  name: optionalLine(),
  phone: optionalLine(60),
  line: optionalLine(500),
  email: optionalEmail(),
  text: optionalText(),
};
const DAY = optionalLine().check(
  z.refine((day) => day === "" || z.iso.date().safeParse(day).success, "entries.badDate"),
);

/** Checks what was sent against a form. A question that did not show is neither required nor kept. */
export function readAnswers(form: ShownForm, values: Record<string, unknown>) {
  const problems: Record<string, Message> = {};
  const given = new Set<string>();
  const files: { question: string; file: File }[] = [];

  function read<Value>(name: string, schema: z.ZodMiniType<Value>): Value | undefined {
    const { data, error } = schema.safeParse(values[name]);
    if (error) problems[name] = error.issues[0]?.message as MessageId;
    return data;
  }

  function chosen({ id, kind, choices }: QuestionView): string {
    const ticked = choices.filter((one) =>
      kind === "choice" ? values[fieldOf(id)] === one.id : values[fieldOf(id, `c${one.id}`)],
    );
    for (const one of ticked) given.add(one.id);
    return ticked.map(({ name }) => name).join("; ");
  }

  function address({ id, isRequired }: QuestionView): string {
    const names = ADDRESS_PARTS.map((part) => fieldOf(id, part));
    if (!isRequired && !names.some((name) => values[name])) return "";
    const [street, postalCode, place, code] = names.map((name) =>
      read(name, name.endsWith("country") ? country() : requiredLine()),
    );
    return `${street}, ${postalCode} ${place}, ${code}`;
  }

  function answerTo(question: QuestionView): string {
    const { id, kind, label } = question;
    if (kind === "choice" || kind === "choices") return chosen(question);
    if (kind === "address") return address(question);
    if (kind === "consent") {
      if (!read(consentField(id, form.revision), checkbox())) return "";
      given.add(id);
      return label;
    }
    if (kind !== "file") return read(fieldOf(id), kind === "date" ? DAY : LINES[kind]) ?? "";
    const file = read(fieldOf(id), proof());
    if (file) files.push({ question: id, file });
    return file?.name.slice(0, 200) ?? "";
  }

  const answers = form.questions.map((question): Answer => {
    const { id, kind, label, isRequired, shownAfter } = question;
    const isShown = shownAfter.every((answer) => given.has(answer));
    const answer = isShown ? answerTo(question) : "";
    if (isShown && isRequired && !answer) {
      if (kind === "consent") problems[consentField(id, form.revision)] = "entries.mustAgree";
      else problems[fieldOf(id)] ??= question.choices.length > 0 ? "problems.choose" : "problems.required";
    }
    return { id, kind, question: label, answer };
  });

  const longest = answers.toSorted((one, other) => other.answer.length - one.answer.length)[0];
  if (longest && answers.reduce((sum, { answer }) => sum + answer.length, 0) > MOST_CHARACTERS)
    problems[fieldOf(longest.id)] = "problems.tooLong";
  if (Object.keys(problems).length > 0) throw invalid(problems);
  return { answers, files };
}

export const answerOfKind = (answers: Answer[], kind: QuestionKind): string =>
  answers.find((one) => one.kind === kind)?.answer ?? "";

/** What somebody has written in their own words. */
export const freeTextOf = (answers: Answer[]): Answer[] =>
  answers.filter(({ kind, answer }) => answer && (kind === "line" || kind === "text"));
