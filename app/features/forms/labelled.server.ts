import { lookUp } from "#domain/collections.ts";
import type { Locale } from "#domain/locales.ts";
import type { MessageGroup } from "#domain/messages.ts";
import { staffMessagesFor, translatorFor } from "#messages/index.ts";

/** Fields whose name in a form is not the name of their label. */
const LABEL_KEYS: Record<string, string> = {
  house_number: "houseNumber",
  postal_code: "postalCode",
  subject: "profession",
};
const CODED = new Set([
  "salutation",
  "profession",
  "subject",
  "kind",
  "sex",
  "sideEffect",
  "signs",
  "outcome",
  "reporter",
]);

/** What someone sent, with the labels of the form that they sent it in. */
export function labelled(
  fields: object,
  locale: Locale,
  forms: MessageGroup[] = ["form", "caseReport", "request"],
): [label: string, value: string][] {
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
    name === "basket" ? translatorFor(locale)("shell.cart") : (labelOf(LABEL_KEYS[name] ?? name) ?? name),
    CODED.has(name) ? decoded(name, value) : value,
  ]);
}
