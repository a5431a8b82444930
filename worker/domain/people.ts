import { said } from "./refusal.ts";

export const PROFESSIONAL_STATES = {
  pending: said("Wartet auf Prüfung", "Waiting for review"),
  approved: said("Freigeschaltet", "Approved"),
  unverified: said("Adresse unbestätigt", "Address not confirmed"),
  rejected: said("Abgelehnt", "Rejected"),
  suspended: said("Gesperrt", "Suspended"),
};
export type ProfessionalState = keyof typeof PROFESSIONAL_STATES;

export const SUBSCRIBER_KINDS = {
  user: said("Anwender", "User"),
  staff: said("Fachpersonal", "Expert staff"),
  professional: said("Therapeut", "Professional"),
};
export type SubscriberKind = keyof typeof SUBSCRIBER_KINDS;

export const ENQUIRY_KINDS = {
  contact: said("Nachricht", "Message"),
  request: said("Bestellung", "Request"),
  caseReport: said("Therapiebericht", "Case report"),
};
export type EnquiryKind = keyof typeof ENQUIRY_KINDS;

/** Days within which a manufacturer reports a suspected side effect (AMG §63c). */
export const REPORTING_DAYS = { suspected: 90, serious: 15 } as const;

export interface Details {
  salutation: string;
  title: string;
  firstName: string;
  lastName: string;
  profession: string;
  company: string;
  street: string;
  houseNumber: string;
  postalCode: string;
  place: string;
  country: string;
  phone: string;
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

export const ENQUIRY_STATES = { open: said("Offen", "Open"), done: said("Erledigt", "Done") };
