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

test("search follows a change and a withdrawal", async () => {
  const before = await hits("Weißdorn");
  await site.publish("product", "aurelin", ({ name }) => (name["de-DE"] = "Zyxwofan"));
  expect(await hits("Zyxwofan")).toEqual(["produkt-detail/aurelin"]);
  await site.publish("product", "aurelin", ({ name }) => (name["de-DE"] = "Aurelin"));
  expect(await hits("Zyxwofan")).toEqual([]);
  expect((await hits("Weißdorn")).toSorted()).toEqual(before.toSorted());
  await site.seed([{ type: "product", id: "equisan", action: "withdraw" }]);
  expect(await hits("Equisan")).not.toContain("produkt-detail/equisan");
  expect(site.logs.join("\n")).not.toContain("MiniSearch");
});

test("an admin's search or preview leaves nothing in a visitor's results", async () => {
  await site.publish("navigation", "default", ({ menu }) =>
    menu.push({ label: { "de-DE": "Verborgen" }, target: "/data-link", hiddenIn: ["de-DE"] }),
  );
  await site.publish("product", "aurelin", ({ name }) => (name["de-DE"] = "Verborgen"), { step: "draft" });
  expect(await site.text("/de-DE/suche?q=arnika", { as: "admin" })).toContain("Verborgen");
  expect(await site.text("/de-DE/suche?q=verborgen&preview=1", { as: "admin" })).toContain("produkt-detail/aurelin");
  expect((await hits("Verborgen")).join()).not.toMatch(/data-link|aurelin/);
});
