import { test } from "vitest";
import { fillIn, follow, hydrated, press, startBrowser, visit } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { field, invalidFields, main, screenTitle } from "../support/parts.js";
import { application, caseReport, message, pdf, png } from "../support/samples.js";
import { startSite } from "../support/site.js";
import { PASSWORD } from "../support/templates.js";

const site = startSite();
const open = startBrowser(site);

test("a visitor signs up for the newsletter, confirms by mail, and unsubscribes", async () => {
  const page = await open("/de-DE");
  await follow(page, "Newsletter abonnieren");
  const dialog = page.getByRole("dialog");
  await press(dialog, /Anwenderin/);
  for (const [label, values] of Object.entries({
    Anrede: { salutation: "1" },
    Vorname: { forename: "Anna" },
    Nachname: { surname: "Probe" },
    Land: { country: "AT" },
    "E-Mail": { mail: "anna@example.test" },
  })) {
    const refused = field(dialog, label).and(invalidFields(page));
    await press(dialog, "Anmelden");
    await expect(refused).toBeFocused();
    await fillIn(dialog, values);
    await expect(refused).toHaveCount(0);
  }
  await press(dialog, "Anmelden");
  await expect(dialog).toContainText("Fast geschafft");

  await visit(page, await site.mailedPath("anna@example.test", "newsletter-confirm"));
  await press(page, "Anmeldung bestätigen");
  await expect(main(page)).toContainText("Ihre Anmeldung ist bestätigt");
  await visit(page, await site.mailedPath("anna@example.test", "newsletter-unsubscribe"));
  await press(page, "Abbestellen");
  await expect(main(page)).toContainText("Sie sind abgemeldet");
  expect(await site.stored.subscribers()).toEqual([]);
});

test("a message with a basket outlasts a failing database and a lost connection, and reaches the inbox", async () => {
  const page = await open("/de-DE/produkt-detail/aurelin", { expected: /status of 503|ERR_INTERNET_DISCONNECTED/ });
  await press(page, "In den Warenkorb");
  await follow(page, "Kontakt");
  await fillIn(
    page,
    message("berta@example.test", { message: "Gibt es das auch in groß?", basket: "on", proof: pdf() }),
  );
  const isMessage = (request) => request.method() === "POST" && request.url().includes("/kontakt");
  // Chromium now and then calls an answered request aborted, so its status is awaited and not its end.
  const refused = () => page.waitForResponse((answer) => isMessage(answer.request()) && answer.status() === 503);
  const lost = () =>
    page.waitForEvent(
      "requestfailed",
      (request) => isMessage(request) && /DISCONNECTED/.test(request.failure().errorText),
    );
  for (const [fail, outcome] of [
    [(down) => site.faults({ d1: { down } }), refused],
    [(down) => page.context().setOffline(down), lost],
  ]) {
    await fail(true);
    // Both failures read alike, so only the request's outcome tells the second alert from the first.
    await Promise.all([outcome(), press(page, "Nachricht senden")]);
    await expect(page.locator("form[aria-busy=false]").getByRole("alert")).toHaveText(
      "Es ist ein Fehler beim senden Ihrer Nachricht unterlaufen.",
    );
    await expect(page.getByLabel("Ihre Nachricht")).toHaveValue("Gibt es das auch in groß?");
    await fail(false);
  }
  await page.getByRole("button", { name: "Nachricht senden" }).dblclick();
  await expect(main(page)).toContainText("Vielen Dank für Ihre Nachricht");

  const office = await open("/de-DE/office", { as: "admin" });
  await follow(office, "Offene Nachrichten");
  await follow(office, "Anna Probe");
  await expect(main(office).getByRole("definition")).toContainText([
    "Gibt es das auch in groß?",
    "1 × Aurelin, 50 ml (27580899)",
    "Urkunde.pdf",
  ]);
  await press(office, "Erledigt, keine Nebenwirkung");
  await expect(screenTitle(office)).toContainText("Erledigt");
});

test("the login overlay opens on #expert, marks one field at a time, and has a way to a new password", async () => {
  const page = await open("/de-DE/agb", { expected: /status of 401/ });
  await page.evaluate(() => void (location.hash = "#expert"));
  const dialog = page.getByRole("dialog");
  await press(dialog, "Anmelden");
  await expect(invalidFields(dialog)).toHaveAccessibleName(/^E-Mail/);
  await fillIn(dialog, { email: "professional@example.test", password: "falsch" });
  await press(dialog, "Anmelden");
  await expect(dialog.getByRole("alert")).toContainText("Login fehlgeschlagenEingabe überprüfen und erneut versuchen.");

  await follow(dialog, "Passwort vergessen?");
  await fillIn(dialog, { email: "professional@example.test" });
  await press(dialog, "Link anfordern");
  await expect(dialog).toContainText("ist der Link unterwegs");
  await fillIn(dialog, { email: "professional@example.test", password: PASSWORD });
  await press(dialog, "Anmelden");
  await expect(page).toHaveURL("/de-DE/fachkreise");
});

test("a doctor registers, is approved, and gets from the mail to a download and a case report", async () => {
  const email = "lena@example.test";
  const page = await open("/de-DE/expert-register");
  await fillIn(page, application(email, { proof: await png() }));
  await press(page, "Zugang beantragen");
  await visit(page, await site.mailedPath(email, "expert-confirm"));
  await press(page, "Adresse bestätigen");
  await expect(main(page)).toContainText("Wir prüfen Ihren Antrag");

  const office = await open(await site.mailedPath("team@example.com", "expert-management"), { as: "experts" });
  await expect(office.getByAltText("bild.png")).toHaveJSProperty("naturalWidth", 400);
  await press(office, "Freischalten");

  await visit(page, (await site.mailedPath(email, "fachkreise")).replace("fachkreise", "presentation-material"));
  await fillIn(page, { email, password: PASSWORD });
  await press(page, "Anmelden");
  await page.waitForURL("/de-DE/presentation-material");
  await hydrated(page);
  const download = await page.request.get(
    await page
      .getByRole("link", { name: /^Herunterladen/ })
      .first()
      .getAttribute("href"),
  );
  expect(download.headers()["content-disposition"]).toMatch(/filename="?[\w-]+\.pdf/);
  expect(await download.text()).toMatch(/^%PDF/);

  await follow(page, "Therapiebericht");
  await fillIn(page, { diagnose: "Heuschnupfen" });
  await press(page, "Entwurf speichern");
  await expect(main(page)).toContainText("Ihr Entwurf ist gespeichert");
  await page.reload();
  await hydrated(page);
  const { diagnose: _, ...rest } = caseReport();
  await fillIn(page, rest);
  await press(page, "Bericht senden");
  await expect(main(page)).toContainText(/Ihr Therapiebericht wurde erfolgreich versendet.*Gesendet.*Heuschnupfen/);
});
