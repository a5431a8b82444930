import { test } from "vitest";
import { fillIn, follow, startBrowser, withItsTimers } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { alertWith, cards, header, main, pageSections } from "../support/parts.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

test("neither a dialog without a connection nor a stray click costs a form its typing", async () => {
  const page = await open("/de-DE/kontakt");
  await fillIn(page, { message: "Halb fertig" });
  await Promise.all([page.waitForEvent("dialog").then((question) => question.dismiss()), follow(page, "Impressum")]);
  await withItsTimers(page, () => page.getByRole("link", { name: "Suche", exact: true }).hover());
  await page.context().setOffline(true);
  await follow(page, "Suche");
  await expect(alertWith(page, "Keine Verbindung")).toBeVisible();
  await expect(page.getByLabel("Ihre Nachricht")).toHaveValue("Halb fertig");
});

test("offline, a link or a filter leaves the page as it is, and says why in its language", async () => {
  for (const as of [undefined, "admin"]) {
    const page = await open("/it-IT/arzneimittel", { as });
    await page.context().setOffline(true);
    await main(page).getByRole("combobox").last().selectOption({ index: 1 });
    await expect(alertWith(page, "Nessuna connessione")).toBeVisible();
    await cards(page).getByRole("link").first().dispatchEvent("click");
    await expect(page).toHaveURL("/it-IT/arzneimittel");
    await expect(cards(page).first()).toBeVisible();
  }
});

test("when the router's request fails, the error page speaks the page's language and leads on", async () => {
  const page = await open("/it-IT/agb", { as: "admin", expected: /Failed to (load|fetch)/ });
  await page.route("**/*.data*", (route) => route.abort());
  await header(page).getByRole("link").first().click();
  await follow(page, "Riprova");
  await expect(page).toHaveURL("/it-IT");
  await expect(pageSections(page).first()).toBeVisible();
});
