import { test } from "vitest";
import { fillIn, follow, press, startBrowser, visit } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { alertWith, basketLines, main, mainHeading } from "../support/parts.js";
import { application, caseReport } from "../support/samples.js";
import { startSite } from "../support/site.js";
import { addProfessionals } from "../support/states.js";

const site = startSite({ hurry: 10 });
const open = startBrowser(site);

const signIn = async (page, mailbox) =>
  page
    .context()
    .addCookies([{ name: "professional_session", value: (await site.newSession(mailbox)).token, url: site.url }]);

test("a case report is not saved for whoever has signed in since, and a save that works ends the error and the warning", async () => {
  await addProfessionals(site, ["second"]);
  const page = await open("/de-DE/kasuistik", { as: "professional", expected: /status of 403/ });
  await fillIn(page, caseReport({ diagnose: "Vertraulich" }));
  await press(page, /Entwurf/);
  await page.waitForURL(/draftSaved/);
  await fillIn(page, { diagnose: "Noch vertraulicher" });
  await signIn(page, "second");
  await press(page, /Entwurf speichern/);
  await expect(alertWith(page, "jemand anderes angemeldet")).toBeVisible();
  await expect(page.getByLabel(/Diagnose/)).toHaveValue("Noch vertraulicher");

  await signIn(page, "professional");
  await press(page, /Entwurf speichern/);
  await expect(page.getByRole("status").getByText(/Entwurf/)).toBeVisible();
  await expect(alertWith(page, /\S/)).toHaveCount(0);
  await follow(page, /Profil/);
  await expect(page).toHaveURL(/fachkreis-profil/);
});

test("a case report whose draft was discarded in another tab is saved as a new one", async () => {
  const page = await open("/de-DE/kasuistik", { as: "professional", expected: /status of 409/ });
  await fillIn(page, caseReport({ diagnose: "Erste Fassung" }));
  await press(page, "Entwurf speichern");
  await page.waitForURL(/draftSaved/);
  await expect(page.getByRole("status").getByText(/Entwurf/)).toBeInViewport();
  const other = await page.context().newPage();
  await visit(other, page.url());
  other.on("dialog", (question) => question.accept());
  await Promise.all([other.waitForEvent("load"), press(other, /verwerfen/)]);

  await fillIn(page, { diagnose: "Zweite Fassung" });
  await press(page, "Entwurf speichern");
  await Promise.all([page.waitForEvent("load"), press(page, /neuen Entwurf/)]);
  await expect(page.getByLabel(/Diagnose/)).toHaveValue("Zweite Fassung");
});

test("after asking for a new password, a wrong one is called wrong", async () => {
  const page = await open("/de-DE/login?forgot=1", { expected: /status of 401/ });
  await fillIn(page, { email: "admin@example.test" });
  await main(page).getByRole("button").click();
  await page.getByLabel("Passwort").fill("falsch");
  await fillIn(page, { email: "admin@example.test" });
  await press(page, "Anmelden");
  await expect(alertWith(page, "Login fehlgeschlagen")).toBeVisible();
});

test("a file that is too large is named as the cause, and is not sent", async () => {
  const page = await open("/de-DE/kontakt");
  await fillIn(page, { proof: new File([new Uint8Array(12_000_000)], "scan.pdf") });
  await press(page, "Nachricht senden");
  await expect(alertWith(page, "10 MB")).toBeVisible();
});

test("a decision on an application that was decided meanwhile is refused, and a note is sent once", async () => {
  await addProfessionals(site, ["anna"], () => ({ state: "pending" }));
  const path = "/de-DE/expert-management/anna";
  const page = await open(path, { as: "admin", expected: /status of 409/ });
  await fillIn(page, { note: "Unleserlich" });
  await press(page, /Nachweis anfordern/);
  await expect(page.getByRole("textbox").first()).toHaveValue("");

  await site.ask(path, { as: "experts", form: { intent: "decide", decision: "reject", note: "Kein Heilberuf" } });
  await press(page, "Freischalten");
  await expect(alertWith(page, /Inzwischen entschieden: Abgelehnt. Kein Heilberuf/)).toBeVisible();
  expect((await site.stored.professionals.one({ id: "anna" })).state).toBe("rejected");
});

test("an invitation that is used up while its form is open says so, and asks for a proof", async () => {
  const made = await site.text("/de-DE/registration-links", {
    as: "admin",
    form: { intent: "create", note: "Messe", role: "professional", days: 1, maxUses: 1 },
  });
  const [, invitation] = /register\/(\w{48})/.exec(made);
  const page = await open(`/de-DE/expert-register?invitation=${invitation}`, { expected: /status of 400/ });
  const { proof, ...typed } = application("zweite@example.test");
  await fillIn(page, typed);
  await site.ask("/de-DE/expert-register", { form: application("erste@example.test", { invitation }) });
  await main(page).getByRole("button").last().click();
  await expect(main(page)).toContainText("Die Einladung ist aufgebraucht");
  await fillIn(page, { proof });
  await main(page).getByRole("button").last().click();
  await expect(main(page).getByRole("textbox")).toHaveCount(0);
});

test("the cookie dialog, closed unsaved and opened again, shows the choice that holds", async () => {
  const page = await open("/de-DE/agb", { consented: false });
  await press(page, "Alle akzeptieren");
  const statistics = page.getByRole("dialog").getByLabel(/Statistik/);
  await follow(page, "Cookie-Einstellungen");
  await statistics.uncheck();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await follow(page, "Cookie-Einstellungen");
  await expect(statistics).toBeChecked();
});

test("a search without a hit is reported when it is left, and not when typing pauses", async () => {
  const before = (context) =>
    context.addInitScript(() => (navigator.sendBeacon = (_, report) => (globalThis.reports ??= []).push(report)));
  const page = await open("/de-DE/agb", { before });
  const searches = () => page.evaluate(() => (globalThis.reports ?? []).filter((report) => report.startsWith("noHit")));
  await page.clock.install();
  await follow(page, "Suche");
  await page.getByRole("searchbox").fill("xqzzyv");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("xqzzyv");
  await page.clock.runFor(10_000);
  expect(await searches()).toEqual([]);
  await page.getByRole("dialog").getByRole("button", { name: "Schließen" }).click();
  await expect.poll(searches).toEqual(["noHit\n/de-DE/agb\nxqzzyv"]);
});

test("the focus goes on from a basket's line that is removed", async () => {
  const lines = ["27580899", "03752864"].map((pzn) => ({ product: "aurelin", pzn, text: "Aurelin", amount: 1 }));
  const before = (context) =>
    context.addInitScript(
      (stored) => location.host && localStorage.setItem("offizin.basket.DE", stored),
      JSON.stringify(lines),
    );
  const page = await open("/de-DE/cart", { before });
  await basketLines(page).first().getByRole("button").click();
  await expect(basketLines(page).getByRole("button")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(main(page).getByRole("link").and(page.locator(":focus"))).toHaveCount(1);
});

test("a hero without a picture shows its whole headline on a phone", async () => {
  await site.seed(
    (await site.stored.items({ type: "image" }))
      .filter(({ id }) => id.startsWith("home-hero"))
      .map(({ id }) => ({ type: "image", id, action: "bin" })),
  );
  const page = await open("/de-DE", { viewport: { width: 390, height: 800 } });
  const [top, headline] = await Promise.all([main(page), mainHeading(page)].map((part) => part.boundingBox()));
  expect(headline.y).toBeGreaterThanOrEqual(top.y);
});
