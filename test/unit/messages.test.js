import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../worker/domain/locales.ts";

/** Each message's path, with the placeholders that it takes. */
function outline(messages, path = "") {
  if (typeof messages !== "string")
    return Object.entries(messages)
      .flatMap(([key, inner]) => outline(inner, `${path}.${key}`))
      .toSorted((a, b) => a.localeCompare(b));
  return `${path} ${messages.trim() ? (messages.match(/\{\w+\}/g) ?? []).toSorted((a, b) => a.localeCompare(b)).join("") : "is empty"}`;
}

const read = (folder, language) => outline(JSON.parse(readFileSync(`${folder}/${language}.json`, "utf8")));

test.each(LANGUAGES.filter((language) => language !== "de"))(
  "%s has every message and mail that German has",
  (language) => {
    for (const folder of ["app/i18n", "worker/services/mail/wording"])
      expect(read(folder, language)).toEqual(read(folder, "de"));
  },
);
