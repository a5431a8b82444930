import { test } from "vitest";
import { barriers, expectNoBarriers } from "#test/support/accessibility.js";
import { fillIn, follow, hydrated, press, startBrowser, visit } from "#test/support/browser.js";
import { expect } from "#test/support/expect.js";
import { dropZone, main, officeMenu, screenTitle, unavailableLines } from "#test/support/parts.js";
import { pdf } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const open = startBrowser(site);

test("a patient reports without script, and the safety officer takes it to the authority", async () => {
  const patient = await open("/de-DE/produkt-detail/aurelin", { javaScriptEnabled: false });
  await follow(main(patient), "Nebenwirkung melden");
  await expect(main(patient).getByRole("heading", { level: 2 }).first()).toHaveText("Im Notfall zuerst Hilfe holen");
  await expect(patient.getByLabel("Arzneimittel", { exact: true })).toHaveValue("aurelin");
  await fillIn(patient, { reaction: "Atemnot am Abend", hospital: true, batch: "A123", reporter: "self" });
  await press(patient, "Meldung senden");
  const [reference] = (await patient.getByRole("status").first().innerText()).match(/[\dA-F]{5}-[\dA-F]{5}/);

  const page = await open("/de-DE/office", { as: "safety" });
  await follow(page, "Nebenwirkungen zu melden");
  await expect(page.getByRole("row").last()).toContainText(/noch 15 Tage.*Aurelin.*Atemnot am Abend.*Schwerwiegend/);
  await expectNoBarriers(page);
  await follow(page, reference);
  await expect(page.getByText("Für einen gültigen Bericht fehlt noch: Betroffene Person.")).toBeVisible();
  await expectNoBarriers(page);
  await page.getByLabel("Neue Notiz").fill("Rückruf: Frau, 44 Jahre.");
  await press(page, "Notiz speichern");
  await expect(main(page).getByRole("list").last()).toContainText("Rückruf: Frau, 44 Jahre.");
  await fillIn(page, { patient: "w, 44" });
  await press(page, "Bewertung speichern");
  await expect(page.getByText("Für einen gültigen Bericht fehlt noch")).toHaveCount(0);
  await fillIn(page, { receipt: "BfArM 2026-17" });
  await press(page, "Als gemeldet markieren");
  await expect(screenTitle(page)).toContainText("Gemeldet");

  await page.emulateMedia({ media: "print" });
  await expect(main(page)).toContainText(/Gemeldet von\s+safety@example.test[^]*A123[^]*BfArM 2026-17/, {
    useInnerText: true,
  });
  await expect(page.getByRole("button")).toHaveCount(0);
});

const PACKS = ["27580899", "03752864"].map((pzn) => ({ product: "aurelin", pzn, text: "Aurelin", amount: 1 }));

test("a notice stops a pack in open baskets on three edges within 5 s, and in an open product page", async () => {
  const before = (context) =>
    context.addInitScript(
      (lines) => location.host && localStorage.setItem("offizin.basket.DE", lines),
      JSON.stringify(PACKS),
    );
  const handOver = (basket) => basket.getByRole("link", { name: "In der Apotheke bestellen" });
  const baskets = [];
  for (const url of site.urls)
    baskets.push(await open(`${url}/de-DE/cart`, { before, expected: /^Asked http:\/\/127\./ }));
  for (const basket of baskets) await expect(handOver(basket)).toHaveAttribute("href", /27580899=1&03752864=1$/);
  const product = await open("/de-DE/produkt-detail/aurelin");

  const page = await open("/de-DE/office", { as: "safety" });
  await officeMenu(page).getByText("Arzneimittelsicherheit").click();
  await follow(page, "Sicherheitshinweise");
  await follow(page, "Sicherheitshinweis anlegen");
  await fillIn(page, {
    product: "aurelin",
    batches: "A123, A124",
    "text.de-DE": "Bitte zurückbringen.",
    stopOrders: true,
    banner: true,
  });
  await page.getByRole("checkbox", { name: "Deutschland" }).check();
  await page.getByLabel("DE: 50 ml (27580899)").check();
  await press(page, "Wählen");
  await dropZone(page).setInputFiles({
    name: "brief.pdf",
    mimeType: "application/pdf",
    buffer: Buffer.from(await pdf().arrayBuffer()),
  });
  await page.getByRole("link", { name: "Datei öffnen" }).waitFor();
  await expectNoBarriers(page);
  await press(page, "Veröffentlichen");
  await page.getByRole("link", { name: "An Fachkreise senden" }).waitFor();
  await Promise.all(
    baskets.map((basket) => expect(handOver(basket)).toHaveAttribute("href", /\?03752864=1$/, { timeout: 5000 })),
  );
  await expect(unavailableLines(baskets[2])).toContainText("Sicherheitshinweis");

  await follow(product, /^Direkt in der Apotheke/);
  await expect(product.getByRole("heading", { name: /Sicherheitshinweis/ }).locator("..")).toContainText(
    /50 ml \(27580899\).*A123, A124.*Bitte zurückbringen/,
  );
  await hydrated(product);
  await expect(product.getByRole("group", { name: /Packungsgröße/ }).getByRole("radio")).toHaveAccessibleName("100 ml");

  await follow(page, "An Fachkreise senden");
  page.on("dialog", (question) => question.accept());
  await press(page, "An 2 Personen senden");
  await expect(page.getByText("2 von 2 gesendet")).toBeVisible();

  const found = [...(await barriers(page)), ...(await barriers(product))];
  for (const path of ["sicherheitshinweise", "nebenwirkung-melden"]) {
    await visit(product, `/de-DE/${path}`);
    found.push(...(await barriers(product)));
  }
  expect(found).toEqual([]);
});
