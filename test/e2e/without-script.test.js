import { test } from "vitest";
import { fillIn, follow, press, startBrowser } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { header, languageSwitcher, main, mainMenu } from "../support/parts.js";
import { message } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

test.each([1280, 390])("at %i px, menus, filters, search, language and ordering work without script", async (width) => {
  const page = await open("/de-DE", { width, javaScriptEnabled: false });
  const openMenu = () => width < 980 && press(page, "Menü");
  await openMenu();
  await mainMenu(page).getByText("Produkte", { exact: true }).click();
  await follow(mainMenu(page), "Arzneimittel");
  await fillIn(page, { q: "weissdorn" });
  await press(page, "Anzeigen");
  await expect(page.getByRole("link", { name: "Betulan" })).toHaveCount(0);

  await openMenu();
  await languageSwitcher(page).click();
  await follow(header(page), "Deutsch (Österreich)");
  await expect(page).toHaveURL("/de-AT/arzneimittel?q=weissdorn");
  await follow(page, "Suche");
  await fillIn(page, { q: "aurelin" });
  await press(page, "Suchen");
  await follow(main(page), "Aurelin");
  await expect(page.getByRole("link", { name: /Direkt in der Apotheke bestellen/ })).toHaveAttribute(
    "href",
    "https://apotheke-at.example.com/bestellen?0838973=1",
  );
});

test("without script, a form keeps what was typed and says what is missing", async () => {
  const page = await open("/de-DE/kontakt", { javaScriptEnabled: false, expected: /status of 400/ });
  await fillIn(page, message("", { message: "Ohne Skript" }));
  await press(page, "Nachricht senden");
  await expect(page.getByLabel("E-Mail")).toHaveAccessibleDescription("Bitte füllen Sie dieses Feld aus.");
  await expect(page.getByLabel("Ihre Nachricht")).toHaveValue("Ohne Skript");
  await fillIn(page, { email: "plain@example.test" });
  await press(page, "Nachricht senden");
  await expect(page.getByText("Vielen Dank für Ihre Nachricht")).toBeVisible();
});
