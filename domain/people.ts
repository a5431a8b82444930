import { isOneOf } from "./collections.ts";
import { fold } from "./folding.ts";
import { DEFAULT_LOCALE, LOCALES, type Locale, isLocale, marketOf } from "./locales.ts";
import type { Translator } from "./messages.ts";

export const PROFESSIONAL_STATES = {
  pending: "office.people.waitingForReview",
  approved: "office.people.approved",
  unverified: "office.people.addressNotConfirmed",
  rejected: "office.people.rejected",
  suspended: "office.people.suspended",
} as const;
export type ProfessionalState = keyof typeof PROFESSIONAL_STATES;

/** What we know of a professional, in the order of the export's columns. */
export const DETAIL_NAMES = [
  "salutation",
  "title",
  "firstName",
  "lastName",
  "profession",
  "company",
  "street",
  "houseNumber",
  "postalCode",
  "place",
  "country",
  "phone",
] as const;

export type Details = Record<(typeof DETAIL_NAMES)[number], string>;

export const NO_DETAILS = Object.fromEntries(DETAIL_NAMES.map((name) => [name, ""])) as Details;

export const hasPostalAddress = ({ street, postalCode, place }: Details): boolean =>
  Boolean(street && postalCode && place);

/** For someone who has never chosen a language here. */
export function localeOfCountry(country: string): Locale {
  const own = LOCALES.find((locale) => marketOf(locale) === (country || marketOf(DEFAULT_LOCALE)));
  return own ?? [country === "LI" ? "de-CH" : "en-EN"].find(isLocale) ?? DEFAULT_LOCALE;
}

export function fullName({ title, firstName, lastName }: Pick<Details, "title" | "firstName" | "lastName">): string {
  return [title, firstName, lastName].filter(Boolean).join(" ");
}

/** A file that someone sent us. */
export interface Attachment {
  blob: string;
  name: string;
  mime: string;
  size: number;
}

export const PROFESSIONS = ["doctor", "pharmacist", "therapist", "staff"] as const;

/** Someone who was imported may have none. */
export const professionLabel = (profession: string, t: Translator): string =>
  isOneOf(PROFESSIONS, profession) ? t(`form.${profession}`) : "";

/** The columns of their export. */
export const PROFESSIONAL_COLUMNS = ["email", ...DETAIL_NAMES, "state", "registered"];

export function wordsOfProfessional(
  email: string,
  { firstName, lastName, company, postalCode, place }: Details,
): string {
  return fold([email, firstName, lastName, company, postalCode, place].join(" "));
}
