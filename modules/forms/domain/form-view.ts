import {
  admits,
  countriesFor,
  found,
  type Item,
  languageTag,
  type Locale,
  marketOf,
  type Named,
  own,
  richText,
  type SiteView,
  timestampOf,
  translate,
  type ViewInput,
} from "offizin";
import { type QuestionKind, conditionsIn, hasChoices } from "./form.ts";
import { type Phase, limitsOf, phaseOf } from "./phase.ts";

export interface QuestionView {
  id: string;
  kind: QuestionKind;
  label: string;
  hint: string;
  isRequired: boolean;
  choices: Named[];
  /** The answers that must all have been given for it to show: its own condition, and those of the question that has that. */
  shownAfter: string[];
}

export interface FormView {
  id: string;
  title: string;
  intro: string;
  questions: QuestionView[];
  offersNewsletter: boolean;
  doneText: string;
  confirmation: string;
  isOncePerPerson: boolean;
  keptDays: number;
  /** As the locale writes a day with its time. */
  opensAt: string;
  closesAt: string;
}

/** A form as a reader gets it, if they do. */
export function viewForm(input: ViewInput, { id, data }: Item<"form">): FormView | undefined {
  const { locale, audience } = input;
  if (!data.markets.includes(marketOf(locale)) || !admits(data.audience, audience)) return undefined;
  const conditions = new Map<string, string[]>();
  const questions = data.questions.map((question): QuestionView => {
    const shownAfter = conditions.get(question.shownAfter) ?? [];
    for (const answer of conditionsIn(question)) conditions.set(answer.id, [...shownAfter, answer.id]);
    return {
      id: question.id,
      kind: question.kind,
      label: translate(question.label, locale),
      hint: translate(question.hint, locale),
      isRequired: question.isRequired,
      choices: hasChoices(question)
        ? question.choices.map((one) => ({ id: one.id, name: translate(one.label, locale) }))
        : [],
      shownAfter,
    };
  });
  const { timeZone, offersNewsletter, isOncePerPerson, keptDays } = data;
  const written = (time: string) =>
    time &&
    new Date(timestampOf(time, timeZone)).toLocaleString(languageTag(locale), {
      dateStyle: "long",
      timeStyle: "short",
      timeZone,
    });
  return {
    id,
    title: translate(data.title, locale),
    intro: richText(input, data.intro).text,
    questions,
    offersNewsletter,
    doneText: translate(data.doneText, locale),
    confirmation: translate(data.confirmation, locale),
    isOncePerPerson,
    keptDays,
    opensAt: written(data.opensAt),
    closesAt: written(data.closesAt),
  };
}

/** What a page needs of a form besides its words. */
export interface FormState {
  phase: Phase;
  revision: number;
  isForProfessionals?: boolean;
}

/** Within a minute of a change of its limits, cron notes a form's phase. Until then, and in a preview, the clock tells. */
export function stateOf({ content }: ViewInput, { id, data, revision }: Item<"form">): FormState {
  const noted = content.find("formPhase", id)?.data;
  return {
    revision,
    isForProfessionals: data.audience === "professional",
    phase: noted?.limits === limitsOf(data) ? noted.phase : phaseOf(data, Date.now()),
  };
}

export type ShownForm = FormView & FormState & { countries: Named[] };

export const withCountries = (form: FormView & FormState, locale: Locale): ShownForm => ({
  ...form,
  countries: form.questions.some(({ kind }) => kind === "address") ? countriesFor(locale) : [],
});

export function formOnSite({ ownForms, formStates, locale }: SiteView, id: string): ShownForm | undefined {
  const form = own(ownForms, id);
  return form && withCountries({ ...form, ...found(formStates[id]) }, locale);
}
