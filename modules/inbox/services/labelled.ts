import { type Locale, lookUp, type MessageGroup } from "offizin";
import { staffMessagesFor } from "offizin/server";
import ofModules from "#site/slots/enquiry-forms.ts";

/** Fields whose name in a form is not the name of their label. */
const LABEL_KEYS: Record<string, string> = {
  house_number: "houseNumber",
  postal_code: "postalCode",
  subject: "profession",
};
/** The other modules' forms: the group of messages with their labels, and their fields that hold codes. */
const FORMS: readonly { messages: MessageGroup; coded: readonly string[] }[] = ofModules;
const CODED = new Set(["salutation", "profession", "subject", ...FORMS.flatMap(({ coded }) => coded)]);

/** The groups of messages that may label an enquiry's fields, the one named after its kind first. */
export const formsFor = (kind: string): MessageGroup[] => [
  "form",
  ...FORMS.map(({ messages }) => messages).toSorted((one, other) => Number(other === kind) - Number(one === kind)),
];

/** What someone sent, with the labels of the form that they sent it in. */
export function labelled(fields: object, locale: Locale, forms = formsFor("")): [label: string, value: string][] {
  const messages = staffMessagesFor(locale, ...forms);
  const labelOf = (key: string) => {
    const [label] = lookUp(
      messages,
      forms.map((group) => `${group}.${key}`),
    );
    return typeof label === "string" ? label : undefined;
  };
  const decoded = (name: string, codes: string) =>
    codes
      .split(" ")
      .map((code) => labelOf(name === "salutation" ? name + code : code) ?? code)
      .join("; ");
  return Object.entries(fields as Record<string, string>).map(([name, value]) => [
    labelOf(LABEL_KEYS[name] ?? name) ?? name,
    CODED.has(name) ? decoded(name, value) : value,
  ]);
}
