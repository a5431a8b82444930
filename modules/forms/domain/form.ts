import {
  choice,
  defineType,
  flag,
  hidden,
  html,
  ID,
  inPanel,
  line,
  list,
  markets,
  number,
  type Problems,
  relations,
  routePath,
  timeZone,
  translated,
} from "offizin";
import { z } from "zod";
import { MOST_ENTRIES, PHASES, type Phase } from "./phase.ts";

const QUESTION_KINDS = {
  name: "fields.askName",
  email: "fields.askEmail",
  phone: "fields.askPhone",
  address: "fields.askAddress",
  line: "fields.askLine",
  text: "fields.askText",
  choice: "fields.askChoice",
  choices: "fields.askChoices",
  date: "fields.askDate",
  file: "fields.askFile",
  consent: "fields.askConsent",
} as const;

export type QuestionKind = keyof typeof QUESTION_KINDS;

/** The stylesheet has a rule for each. */
export const MOST_CONDITIONS = 10;

const rowId = () => hidden(z.string().regex(ID), "");

const questions = list(
  "fields.questions",
  {
    id: rowId(),
    label: translated(line("fields.question"), { required: true }),
    kind: choice("fields.kindOfAnswer", QUESTION_KINDS),
    hint: translated(line("fields.questionHint")),
    choices: list(
      "fields.answerChoices",
      { id: rowId(), label: translated(line("fields.answerChoice"), { required: true }) },
      { max: 30, row: "fields.answerChoice", shownFor: ["choice", "choices"] },
    ),
    isRequired: flag("fields.mustBeAnswered"),
    /** The id of an earlier choice or consent. */
    shownAfter: line("fields.shownAfter", { input: "id", customInput: "earlierAnswer" }),
  },
  { max: 40, row: "fields.question" },
);

type Question = z.output<typeof questions.schema>[number];

export const hasChoices = ({ kind }: { kind: QuestionKind }): boolean => kind === "choice" || kind === "choices";

/** The answers that a later question can depend on. */
export const conditionsIn = (question: Question): { id: string; label: Question["label"] }[] =>
  hasChoices(question) ? question.choices : question.kind === "consent" ? [question] : [];

function problemsOfQuestion(question: Question, earlier: Question[]): Problems {
  const { kind, choices, shownAfter } = question;
  if (hasChoices(question) && choices.length === 0) return { choices: "problems.required" };
  if ((kind === "name" || kind === "email") && earlier.some((one) => one.kind === kind))
    return { kind: "errors.askedTwice" };
  return shownAfter && !earlier.flatMap(conditionsIn).some(({ id }) => id === shownAfter)
    ? { shownAfter: "errors.answerNotEarlier" }
    : {};
}

export const form = defineType({
  label: "fields.form",
  plural: "menu.forms",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/forms", edit: "form-edit", lead: "office.about.forms" },
  title: "title",
  columns: ["kind"],
  address: (id) => routePath("form", { id }),
  limit: { items: 200, characters: 1_000_000 },
  wordingCheck: {},
  // Entries are filed under it, and must never meet those of an earlier form with the same title.
  newId: (slug, random) => `${slug.slice(0, 60)}-${random.slice(0, 4)}`,
  fields: {
    title: translated(line("fields.title"), { required: true }),
    kind: choice("fields.formPurpose", {
      general: "fields.generalForm",
      draw: "fields.prizeDraw",
      sample: "fields.sampleRequest",
      application: "fields.jobApplication",
    }),
    products: relations("fields.givenAway", "product", { shownFor: ["draw", "sample"], isInternal: true }),
    intro: translated(html("fields.formIntro", { hint: "fields.formIntroHint" })),
    questions: inPanel("fields.questions", questions),
    offersNewsletter: flag("fields.offersNewsletter"),
    doneText: inPanel("fields.afterSending", translated(line("fields.doneText", { input: "multiline" }))),
    confirmation: translated(
      line("fields.confirmationMail", { input: "multiline", hint: "fields.confirmationMailHint" }),
    ),
    recipient: line("fields.formRecipient", { input: "email", hint: "fields.formRecipientHint", isInternal: true }),
    keptDays: number("fields.keptDays", { min: 1, max: 3650, hint: "fields.keptDaysHint", startsAt: 180 }),
    markets: inPanel("fields.whoAndWhen", markets()),
    audience: choice("fields.formAudience", {
      public: "fields.formForAll",
      professional: "fields.formForProfessionals",
    }),
    isOncePerPerson: flag("fields.oncePerPerson", { hint: "fields.oncePerPersonHint" }),
    maximum: number("fields.mostEntries", { max: MOST_ENTRIES, hint: "fields.mostEntriesHint" }),
    opensAt: line("fields.opensAt", { input: "time" }),
    closesAt: line("fields.closesAt", { input: "time", standsBeside: true }),
    timeZone: timeZone(),
  },
  check({ questions: asked, opensAt, closesAt }): Problems {
    const ids = asked.flatMap(({ id, choices }) => [id, ...choices.map((one) => one.id)]);
    return {
      ...(new Set(ids).size < ids.length && { questions: "errors.questionIdTwice" }),
      ...(opensAt && closesAt && closesAt <= opensAt && { closesAt: "errors.closesBeforeOpening" }),
    };
  },
  checkToPublish({ questions: asked, isOncePerPerson, offersNewsletter, confirmation }): Problems {
    const needsAddress = isOncePerPerson || offersNewsletter || Object.keys(confirmation).length > 0;
    const hasAddress = asked.some(({ kind, isRequired, shownAfter }) => kind === "email" && isRequired && !shownAfter);
    const own = asked.flatMap((question, index) =>
      Object.entries(problemsOfQuestion(question, asked.slice(0, index))).map(
        ([name, problem]) => [`questions.${index}.${name}`, problem] as const,
      ),
    );
    return {
      ...Object.fromEntries(own),
      ...(new Set(asked.flatMap(({ shownAfter }) => shownAfter || [])).size > MOST_CONDITIONS && {
        questions: "errors.tooManyConditions",
      }),
      ...(needsAddress && !hasAddress && { questions: "errors.formNeedsAddress" }),
      ...(asked.length === 0 && { questions: "problems.required" }),
    };
  },
});

/** Whether the form with the same id takes entries. It is content, so that cached pages and the records follow it. */
export const formPhase = defineType({
  label: "fields.formPhase",
  plural: "fields.formPhase",
  readers: "public",
  writers: "settings:manage",
  fields: {
    phase: hidden<Phase>(z.enum(PHASES), "open"),
    /** The `limitsOf` the form when this was noted. */
    limits: hidden(z.string(), ""),
  },
});
