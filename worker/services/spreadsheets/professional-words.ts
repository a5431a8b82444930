import { keysOf } from "#domain/collections.ts";
import { COUNTRIES, NUMERIC_COUNTRIES } from "#domain/countries.ts";
import { SALUTATIONS } from "#domain/forms/fields.ts";
import type { MessageId } from "#domain/messages.ts";
import { PROFESSIONAL_STATES, PROFESSIONS } from "#domain/people.ts";
import { Labels } from "#domain/spreadsheets/labels.ts";
import type { AppContext } from "../context.ts";
import { everyTranslator } from "./item-rows.ts";
import type { Layout } from "./sheet.ts";

// What mailing tools and practices' own lists call our columns and values, besides our own labels.

const HEADERS: Record<string, [label: MessageId, others: string]> = {
  email: ["form.email", "email address, mail, e-mail-adresse, mailadresse, indirizzo email"],
  salutation: ["form.salutation", "anrede, gender"],
  title: ["form.title", "akademischer titel"],
  firstName: ["form.firstName", "fname, given name, forename"],
  lastName: ["form.lastName", "lname, surname, family name, familienname, name"],
  profession: ["form.profession", "beruf, berufsgruppe, job title"],
  company: ["form.company", "firma, praxis, apotheke, organisation, organization, company name"],
  street: ["form.street", "str, strasse und hausnummer, address, adresse"],
  houseNumber: ["form.houseNumber", "nr, hausnr"],
  postalCode: ["form.postalCode", "plz, zip, zip code, postcode, cap"],
  place: ["form.place", "stadt, city, town, wohnort"],
  country: ["form.country", "land, country code"],
  phone: ["form.phone", "tel, telefon, telefonnummer, phone number, sms, landline number"],
  state: ["office.common.status", "zustand"],
  registered: ["office.common.since", "registriert, registriert am, angemeldet am, created"],
};

const WORDS: Record<string, string> = {
  0: "divers, keine, none",
  1: "mrs, miss, fr, signorina, sig.ra, mme, w, weiblich, female",
  2: "herrn, hr, signore, sig, m, männlich, male",
  doctor: "physician, dottore, dottoressa",
  therapist: "therapeutin, hp",
  staff: "pta, pka, mfa, fachpersonal, personal",
  approved: "aktiv, active, attivo, actif, freigeschaltet",
  suspended: "inaktiv, inactive, inattivo, deaktiviert, blocked, gesperrt",
  pending: "offen, wartend, pendente",
  DE: "d, brd",
  AT: "a",
  IT: "i",
  US: "usa",
  GB: "uk",
};

const listed = (words = "") => words.split(", ").filter(Boolean);

export function professionalLayout(context: AppContext, columns: string[]): Layout {
  const translators = everyTranslator(context);
  return {
    name: "professionals",
    required: ["email", "lastName"],
    spell: (header) => columns.find((column) => column.toLowerCase() === header),
    offered: Object.entries(HEADERS).map(([column, [label, others]]) => [
      column,
      [...translators.map((t) => t(label)), ...listed(others)],
    ]),
  };
}

export type ProfessionalLabels = Record<"salutation" | "profession" | "state" | "country", Labels>;

export function professionalLabels(context: AppContext): ProfessionalLabels {
  const translators = everyTranslator(context);
  // A label such as "Ärztin oder Arzt" is two names.
  const inWords = (label: MessageId) =>
    translators.flatMap((t) => [t(label), ...t(label).split(/, | (?:oder|or|ou|o|eller) /)]);
  const labelsOf = <Value extends string>(values: readonly Value[], namesOf: (value: Value) => string[]) =>
    new Labels(values.map((value) => [value, [...namesOf(value), ...listed(WORDS[value])]]));
  const regions = translators.map(({ language }) => new Intl.DisplayNames(language, { type: "region" }));
  const numeric = (code: string) => keysOf(NUMERIC_COUNTRIES).filter((number) => NUMERIC_COUNTRIES[number] === code);
  return {
    salutation: labelsOf(SALUTATIONS, (id) => inWords(`form.salutation${id}`)),
    profession: labelsOf(PROFESSIONS, (id) =>
      id === "staff" ? translators.map((t) => t("form.staff")) : inWords(`form.${id}`),
    ),
    state: labelsOf(keysOf(PROFESSIONAL_STATES), (id) => inWords(PROFESSIONAL_STATES[id])),
    country: labelsOf([...COUNTRIES, "ZZ"], (code) => [
      ...regions.map((names) => names.of(code) ?? code),
      ...numeric(code),
    ]),
  };
}
