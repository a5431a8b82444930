import { MARKETS } from "#domain/locales.ts";
import type { Details, ProfessionalState } from "#domain/people.ts";
import { approverRole } from "#domain/permissions.ts";

/** All fictional. */
export const DEMO_DOMAIN = "@example.test";

export const DEMO_STAFF = [
  { email: `admin${DEMO_DOMAIN}`, name: "Johanna Muster", roles: ["Admin"] },
  { email: `viewer${DEMO_DOMAIN}`, name: "Jonas Exempel", roles: ["view_only"] },
  { email: `experts${DEMO_DOMAIN}`, name: "Clara Probst", roles: ["expert_user_editor"] },
  { email: `approver${DEMO_DOMAIN}`, name: "Dr. Ida Beispiel", roles: MARKETS.map((market) => approverRole(market)) },
  { email: `safety${DEMO_DOMAIN}`, name: "Dr. Nora Vorbild", roles: ["drug_safety"] },
  { email: `reviewer-it${DEMO_DOMAIN}`, name: "Paolo Esempio", roles: ["reviewer_it"] },
];

function person(mailbox: string, state: ProfessionalState, details: Partial<Details>) {
  const usual = {
    salutation: "1",
    title: "",
    firstName: "",
    lastName: "",
    profession: "doctor",
    company: "",
    street: "Beispielweg",
    houseNumber: "1",
    postalCode: "87435",
    place: "Kempten",
    country: "DE",
    phone: "",
  };
  return { email: mailbox + DEMO_DOMAIN, state, listed: state === "approved", details: { ...usual, ...details } };
}

export const DEMO_PROFESSIONALS = [
  person("professional", "approved", {
    title: "Dr.",
    firstName: "Anna",
    lastName: "Beispiel",
    company: "Praxis am Markt (fiktiv)",
    phone: "+49 89 99998 001",
  }),
  person("pharmacist", "approved", {
    salutation: "2",
    firstName: "Tobias",
    lastName: "Mustermann",
    profession: "pharmacist",
    company: "Linden-Apotheke (fiktiv)",
    postalCode: "80331",
    place: "München",
  }),
  person("applicant", "pending", {
    firstName: "Mira",
    lastName: "Probe",
    profession: "therapist",
    company: "Naturheilpraxis Probe (fiktiv)",
    postalCode: "01067",
    place: "Dresden",
  }),
];
