import { test } from "vitest";
import { DAY, SECOND, wallClock } from "#domain/time.ts";
import { fillIn, follow, hydrated, press, retype, startBrowser, visit } from "../support/browser.js";
import { expect } from "../support/expect.js";
import {
  disclosure,
  dropZone,
  field,
  header,
  main,
  openEditors,
  richEditor,
  screenTitle,
  statusWith,
} from "../support/parts.js";
import { releasesOf } from "../support/releases.js";
import { picture } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);
const api = releasesOf(site);
const status = (page) => statusWith(main(page), /espeichert/);

async function rewrite(page, block, text) {
  await press(page, `Bearbeiten: ${block}`);
  await retype(page, text);
  await press(page, "Speichern");
  await expect(openEditors(page)).toHaveCount(0);
}

test(
  "a campaign goes through rejection, approval and its time, and no answer of three edges shows half of it",
  { timeout: 180 * SECOND },
  async () => {
    await api.requireSignOff("DE");
    const page = await open("/de-DE/release-management", { as: "admin" });
    page.on("dialog", (dialog) => dialog.accept());
    await fillIn(page, { name: "Kampagne" });
    await press(page, "Anlegen und darin arbeiten");
    await page.waitForURL(/release-management\/\w+/);
    const screen = new URL(page.url()).pathname;
    const release = screen.split("/").at(-1);
    await expect(page.getByText("Änderungen warten hier")).toBeVisible();

    await visit(page, "/de-DE/page-edit/new");
    await fillIn(page, { "title.de-DE": "Sommerfest", path: "sommerfest" });
    await press(page, "Im Release speichern");
    await expect(main(page)).toContainText("Dies ist der Stand im Release „Kampagne“.");
    await api.put("navigation/default", ({ menu }) => menu.push({ target: "/sommerfest" }), { release });
    for (const id of ["aurelin", "betulan"]) {
      await visit(page, `/de-DE/product-edit/${id}`);
      await fillIn(page, { "header.de-DE": `Festzeile ${id}` });
      await press(page, "Im Release speichern");
      await expect(status(page)).toHaveText("Im Release gespeichert");
    }
    await visit(page, "/de-DE/agb");
    await rewrite(page, "footer-disclaimer", "Festsatz mit Tipfehler");
    await expect(statusWith(page, "Gespeichert. Es wartet im Release „Kampagne“.")).toBeVisible();
    await expect(header(page).getByRole("link", { name: "Sommerfest" }).first()).toBeAttached();

    await visit(page, screen);
    await expect(page.getByRole("heading", { name: "5 Änderungen" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Jetzt veröffentlichen" })).toHaveCount(0);
    await press(page, "Zur Freigabe vorlegen");
    await expect(screenTitle(page)).toContainText("Wartet auf Freigabe");

    const approver = await open("/de-DE/office", { as: "approver", expected: /status of 400/ });
    await follow(approver, "Releases, die auf Ihre Freigabe warten");
    await follow(approver, "Kampagne");
    await press(approver, "Zurückweisen");
    await expect(main(approver)).toContainText("Schreiben Sie dazu, was geändert werden muss.");
    await approver.getByLabel(/Anmerkung/).fill("Bitte den Tippfehler beheben");
    await press(approver, "Zurückweisen");
    await site.mailedPath("admin@example.test", "release-management");

    await visit(page, screen);
    await expect(main(page).getByRole("listitem").filter({ hasText: "Tippfehler" })).toContainText(
      "Bitte den Tippfehler beheben",
    );
    await press(page, "Darin arbeiten");
    await expect(page.getByText("Änderungen warten hier")).toBeVisible();
    await visit(page, "/de-DE/agb");
    await rewrite(page, "footer-disclaimer", "Festsatz");
    await visit(page, screen);
    await fillIn(page, { publishAt: wallClock(Date.now() + DAY, "Europe/Berlin").slice(0, 16) });
    await Promise.all([
      page.waitForResponse((response) => response.request().method() === "POST"),
      press(page, "Speichern"),
    ]);
    await visit(page, screen);
    await press(page, "Zur Freigabe vorlegen");
    await expect(screenTitle(page)).toContainText("Wartet auf Freigabe");
    await visit(approver, screen);
    await press(approver, "Freigeben");
    await expect(screenTitle(approver)).toContainText("Freigegeben");
    await visit(page, screen);
    await press(page, "Zum Zeitpunkt veröffentlichen");
    await expect(screenTitle(page)).toContainText("Geplant");

    const { publishAt: time } = await site.stored.releases.one({ id: release });
    const parts = ['href="/de-DE/sommerfest"', "Festzeile aurelin", "Festzeile betulan", "Festsatz"];
    async function partsShown(edge) {
      const html = await site.text("/de-DE/arzneimittel", { edge });
      return parts.filter((part) => html.includes(part)).length;
    }
    const before = await Promise.all([0, 1, 2].map(partsShown));
    await site.passTime(time - site.now() - SECOND);
    const seen = await Promise.all(
      [0, 1, 2].map(async (edge) => {
        const counts = [before[edge]];
        for (let askedAt = 0; askedAt < time + SECOND / 2;) {
          askedAt = site.now();
          const count = await partsShown(edge);
          if (count !== counts.at(-1)) counts.push(count);
          expect(count === 0 || site.now() >= time).toBe(true);
        }
        return [counts, await site.status("/de-DE/sommerfest", { edge })];
      }),
    );
    expect(seen).toEqual([0, 1, 2].map(() => [[0, parts.length], 200]));
  },
);

test("a tab writes where it says, whatever another tab has chosen since", async () => {
  const release = await api.create("Anderswo");
  const live = await open("/de-DE/product-edit/aurelin", { as: "admin" });
  const other = await live.context().newPage();
  await visit(other, "/de-DE/product-edit/betulan");
  await other.getByLabel("Arbeiten in").selectOption(release);
  await expect(other.getByText("Änderungen warten hier")).toBeVisible();
  await live.context().clearCookies({ name: "release" });

  await fillIn(other, { "header.de-DE": "Wartet" });
  await press(other, "Im Release speichern");
  await expect.poll(async () => (await api.read(release)).changes).toHaveLength(1);
  expect(await site.text("/de-DE/produkt-detail/betulan")).not.toContain("Wartet");
});

test("of two edits of one text or form, only the same field is a question", async () => {
  const page = await open("/de-DE/spagyrik", { as: "admin", expected: /status of 409/ });
  await press(page, "Bearbeiten: spagyrik-head-header");
  await retype(page, "Meine Überschrift");
  await site.saveText("spagyrik-head-header", "", { title: "Ihr Metatitel" });
  await press(page, "Speichern");
  await expect(openEditors(page)).toHaveCount(0);
  expect(await site.json("/api/texts/spagyrik-head-header")).toMatchObject({
    content: expect.stringContaining("Meine Überschrift"),
    title: "Ihr Metatitel",
  });

  await visit(page, "/de-DE/product-edit/aurelin");
  await fillIn(page, { "header.de-DE": "Meine Zeile", "name.de-DE": "Mein Name" });
  await api.put("product/aurelin", (data) =>
    Object.assign(data, { header: { "de-DE": "Ihre Zeile" }, dosage: { "de-DE": "Ihre Dosis" } }),
  );
  await press(page, "Veröffentlichen");
  await page.getByRole("alert").getByRole("button").last().click();
  await press(page, "Veröffentlichen");
  await expect(status(page)).toHaveText("Gespeichert");
  expect(JSON.stringify((await api.get("product/aurelin")).data)).toMatch(/Mein Name.*Ihre Zeile.*Ihre Dosis/);
});

test("a date without a time publishes nothing, and a finding in a list gets a field for its reason", async () => {
  const page = await open("/de-DE/product-edit/aurelin", { as: "admin", expected: /status of 400/ });
  await fillIn(page, { "header.de-DE": "Das heilt alles" });
  await disclosure(page, "Europe/Berlin").click();
  await field(page, "Veröffentlichen ab").pressSequentially("0103");
  await fillIn(page, { reason: "Zitat" });
  await press(page, "Veröffentlichen");
  await expect(field(page, "Veröffentlichen ab")).toBeFocused();
  await expect(status(page)).toHaveText("Nicht gespeichert");

  await site.publish("product", "betulan", (data) => (data.header["de-DE"] = "Das heilt alles"), { step: "draft" });
  const list = await open("/de-DE/product-management?q=betulan", { as: "admin", expected: /status of 400/ });
  await list.getByRole("checkbox", { name: "Betulan", exact: true }).check();
  await press(list, "Veröffentlichen");
  await fillIn(list, { reason: "Zitat" });
  await press(list, "Veröffentlichen");
  await expect.poll(() => site.text("/de-DE/produkt-detail/betulan")).toContain("Das heilt alles");
});

test("a picture that is uploaded into a professionals' post is closed to others", async () => {
  const page = await open("/de-DE/blog-edit/new", { as: "admin" });
  await hydrated(page);
  await page.getByRole("button", { name: "Bild einfügen" }).first().click();
  await dropZone(page.getByRole("dialog")).setInputFiles({
    name: "fall.png",
    mimeType: "image/png",
    buffer: await picture().png().toBuffer(),
  });
  await press(page, "Einfügen");
  const source = await richEditor(page).locator("img[src]").getAttribute("src");
  expect(await site.status(source)).toBe(401);
  expect(await site.status(source, { as: "professional" })).toBe(200);
});
