import { own } from "../../../worker/domain/collections.ts";
import type { Locale } from "../../../worker/domain/locales.ts";
import { wordsFor } from "../../i18n/messages.server.ts";

/** Fields whose name in a form is not the name of their label. */
const LABEL_KEYS: Record<string, string> = {
  house_number: "houseNumber",
  postal_code: "postalCode",
  subject: "profession",
};
const CODED = new Set(["salutation", "profession", "subject", "kind", "sex", "sideEffect"]);

/** What someone sent, with the labels of the form that they sent it in. */
export function labelled(fields: object, locale: Locale): [label: string, value: string][] {
  const { form, request, caseReport, shell } = wordsFor(
    locale.startsWith("de") ? "de-DE" : "en-EN",
    "form",
    "request",
    "caseReport",
    "shell",
  );
  const words: Record<string, string> = { ...request, ...caseReport, ...form, basket: shell.cart };
  return Object.entries(fields as Record<string, string>).map(([name, value]) => [
    words[LABEL_KEYS[name] ?? name] ?? name,
    CODED.has(name) ? (own(words, name === "salutation" ? name + value : value) ?? value) : value,
  ]);
}
