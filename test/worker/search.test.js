import { expect, test } from "vitest";
import { startSite } from "../support/site.js";

const site = startSite();
const hits = async (q, language = "de-DE") =>
  (await site.json(`/api/search?${new URLSearchParams({ q, language })}`)).flatMap((group) =>
    group.hits.map(({ path }) => path),
  );

test.each([
  [
    ["Löwenzahn", "loewenzahn", "lowenzahn", "Löwenzahn".normalize("NFD"), "Löwenzhan", "taraxacum"],
    "signatur-detail/loewenzahn",
  ],
  [["Therapeutensuche"], "therapeutensuche"],
  [["Weißdorn", "weissdorn"], "signatur-detail/weissdorn"],
  [["03752864", "3752864", "PZN 27580899", "Aurelim"], "produkt-detail/aurelin"],
])("%j all find %s first", async (spellings, first) => {
  for (const spelling of spellings) expect((await hits(spelling))[0], spelling).toBe(first);
});

test.each(['"', "*", "(", "a-b", "%", "\\", "__proto__", "constructor"])(
  "%s finds something or nothing, and is no error",
  async (q) => {
    for (const path of ["/api/search", "/de-DE/suche", "/de-DE/arzneimittel", "/de-DE/therapeutensuche"])
      expect(await site.status(`${path}?${new URLSearchParams({ q })}`), path).toBe(200);
  },
);

test("a search of more than 200 characters is refused", async () => {
  expect(await site.ask(`/de-DE/suche?q=${"a".repeat(201)}`)).toMatchObject({
    status: 400,
    text: expect.stringContaining("höchstens 200 Zeichen"),
  });
});

test("search keeps to the visitor's market", async () => {
  expect(await hits("Equisan")).toContain("produkt-detail/equisan");
  expect(await hits("Equisan", "de-AT")).not.toContain("produkt-detail/equisan");
  expect(await hits("Husten", "de-AT")).toContain("husten");
  expect(await hits("Husten")).not.toContain("husten");
});
