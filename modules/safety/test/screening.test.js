import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hasBuiltInSignal, ownSignals } from "../domain/screening.ts";

test.each([
  "mir ist übel und schwindlig, habe erbrochen",
  "Krampfanfall",
  "liegt auf der Intensivstation",
  "He had a seizure",
  "ihr war uebel",
  "mit Hautausschlägen",
  "elle s’est evanouie",
  "seit ich die Tropfen nehme, habe ich Kopfschmerzen",
])("%s is marked", (message) => expect(hasBuiltInSignal(message)).toBe(true));

test.each(["Guten Tag", "Haben Sie etwas gegen Kopfschmerzen?", "Wir sind eine Krankenhausapotheke"])(
  "%s is not marked",
  (message) => expect(hasBuiltInSignal(message)).toBe(false),
);

test("a company's word is found however its umlauts are typed", () => {
  expect(ownSignals("Rötung*")("starke ROETUNGEN")).toBe(true);
});

// The messages are model-written and model-labelled. The lists were made without reading the held-out ones.
test.each([
  { file: "tuning", sideEffects: 60, harmless: 4 },
  { file: "more-tuning", sideEffects: 180, harmless: 12 },
  { file: "held-out", sideEffects: 56, harmless: 7 },
])(
  "of the $file messages, at least $sideEffects side effects and at most $harmless others are marked",
  ({ file, sideEffects, harmless }) => {
    const messages = JSON.parse(readFileSync(`modules/safety/test/messages/${file}.json`, "utf8"));
    const marked = messages.filter(({ text }) => hasBuiltInSignal(text));
    expect(marked.filter(({ sideEffect }) => sideEffect).length).toBeGreaterThanOrEqual(sideEffects);
    expect(marked.filter(({ sideEffect }) => !sideEffect).length).toBeLessThanOrEqual(harmless);
  },
);
