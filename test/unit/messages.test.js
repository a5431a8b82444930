import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGES } from "#domain/locales.ts";
import { msg, STAFF_LANGUAGES } from "#domain/messages.ts";
import { respell } from "#domain/spelling.ts";
import { messagesFor, translatorFor } from "#messages/index.ts";

const BACK_OFFICE = /^(menu|editing|releases|office|fields|errors)\./;

function messagesOf(node, id = "") {
  if (typeof node === "string") return [[id.slice(1), node]];
  return Object.entries(node).flatMap(([key, inner]) => messagesOf(inner, `${id}.${key}`));
}

const catalogue = (language) => messagesOf(JSON.parse(readFileSync(`.offizin/messages/${language}.json`, "utf8")));

/** Each message's id, with the values that it takes. A label may be asked for in either case. */
const outline = (messages) =>
  Object.fromEntries(
    messages.map(([id, text]) => {
      const names = [...text.replace("lowerCaseLabel", "label").matchAll(/(?<!\b(?:one|other|\d) )\{(\w+)[,}]/g)];
      return [id, text.trim() ? new Set(names.map(([, name]) => name)) : "is empty"];
    }),
  );

test.each(LANGUAGES.filter((language) => language !== "de"))(
  "%s has every message and mail that German has",
  (language) => {
    const wanted = catalogue("de").filter(([id]) => STAFF_LANGUAGES.includes(language) || !BACK_OFFICE.test(id));
    expect(outline(catalogue(language))).toEqual(outline(wanted));
  },
);

test.each(["de-DE", "en-EN", "it-IT", "fr-CH", "sv-SE"])("every message in %s takes its values", (locale) => {
  const t = translatorFor(locale);
  const names = Object.values(outline(catalogue("de"))).flatMap((taken) => Array.from(taken));
  const values = Object.fromEntries([...names, "lowerCaseLabel"].map((name) => [name, 7]));
  const unfilled = catalogue("de").filter(([id]) => /\{(?!pzn|amount|index)|undefined/.test(t(id, values)));
  expect(unfilled).toEqual([]);
});

test("no message of the back office is left unused", () => {
  const code = globSync("{app,cli,domain,modules,worker}/**/*.{ts,tsx}")
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  const unused = catalogue("de").filter(
    ([id]) => BACK_OFFICE.test(id) && !id.startsWith("menu.") && !code.includes(`"${id}"`),
  );
  expect(unused).toEqual([]);
});

test("a count chooses its plural, and a message may stand inside another", () => {
  const t = translatorFor("it-IT");
  expect(t("shell.cartCount", { count: 1 })).toBe("Carrello, 1 articolo");
  expect(t("shell.cartCount", { count: 2 })).toBe("Carrello, 2 articoli");
  expect(translatorFor("en-EN")("errors.wrongFileType", { kind: msg("errors.aPdf") })).toBe("The file must be a PDF.");
});

test("a value stays text, whatever it looks like", () => {
  expect(translatorFor("en-EN")("cart.remove", { name: "{name} <b>#</b>" })).toBe("Remove: {name} <b>#</b>");
});

test("Switzerland writes ss, except in addresses", () => {
  const stored = {
    name: "Weißdorn",
    html: '<a href="https://straße.example/ß">Straße</a>',
    links: ["https://straße.example", "/größe", "groß@example.test"],
  };
  expect(respell(stored, "de-CH")).toEqual({
    ...stored,
    name: "Weissdorn",
    html: '<a href="https://straße.example/ß">Strasse</a>',
  });
  expect(respell(stored, "de-AT")).toBe(stored);
  expect(messagesFor("de-CH", "shell")["shell.close"]).toBe("Schliessen");
});
