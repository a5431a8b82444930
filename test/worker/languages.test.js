import { expect, test } from "vitest";
import { visibleText } from "../support/crawl.js";
import { signUp } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();

test("Swiss pages write ss in borrowed text, while the API and the forms keep what is stored", async () => {
  expect(await site.text("/de-DE/signatur-detail/weissdorn")).toContain("Weißdorn");
  for (const path of [
    "",
    "/signatur-detail/weissdorn",
    "/magazin-artikel/destillation",
    "/kontakt",
    "/suche?q=weissdorn",
  ])
    expect(await site.text(`/de-CH${path}`), path).not.toMatch(/>[^<]*ß[^<]*<\/(?!script)/);
  expect(await site.text("/de-CH/signatur-detail/weissdorn")).toContain("Weissdorn");

  expect(await site.text("/api/ingredient/all?language=de-CH")).toContain("Weißdorn");
  expect(await site.text("/de-CH/ingredient-edit/weissdorn", { as: "admin" })).toContain('value="Weißdorn"');
});

test("Swiss mail writes ss", async () => {
  await site.publish("market", "CH", ({ company }) => (company.street = "Große Straße 1"));
  await site.ask("/api/contact/send_newsletter_verification", {
    json: { ...signUp("a@example.test"), language: "de-CH" },
  });
  await site.mailedPath("a@example.test", "newsletter-confirm");
  const [mail] = await site.mails("a@example.test");
  expect(mail.text).toContain("Grosse Strasse 1");
  expect(JSON.stringify(mail)).not.toContain("ß");
});

test("an Italian reviewer gets the back office and its errors in Italian", async () => {
  expect(visibleText(await site.text("/it-IT/translations", { as: "reviewer-it" }))).toContain("Traduzioni");
  const refused = await site.saveText("x", "x", { as: "reviewer-it", headers: { "x-message-language": "it" } });
  expect(refused.json.message).toMatch(/ruolo|autorizza/);
});
