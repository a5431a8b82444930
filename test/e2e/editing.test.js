import { test } from "vitest";
import { fillIn, follow, hydrated, press, retype, startBrowser, visit } from "../support/browser.js";
import { expect } from "../support/expect.js";
import {
  alertWith,
  changedWords,
  disclosure,
  dropZone,
  footer,
  main,
  mainHeading,
  openEditors,
  richEditor,
  sidePanel,
  staffBar,
  statusWith,
} from "../support/parts.js";
import { picture } from "../support/samples.js";
import { startSite } from "../support/site.js";
import { PASSWORD } from "../support/templates.js";

const site = startSite();
const open = startBrowser(site);
const editor = (page) => richEditor(page);
const stored = async () => (await site.json("/api/texts/footer-disclaimer")).content;

async function save(page) {
  await press(page, "Speichern");
  await expect(openEditors(page)).toHaveCount(0);
}

async function editDisclaimer(content, options) {
  await site.saveText("footer-disclaimer", content);
  const page = await open("/de-DE/agb", { as: "admin", ...options });
  await press(page, "Bearbeiten: footer-disclaimer");
  await editor(page).waitFor();
  return page;
}

test("an admin signs in and edits a text, a link button and a hero, and a visitor sees them", async () => {
  const page = await open("/de-DE/login");
  await fillIn(page, { email: "admin@example.test", password: PASSWORD });
  await press(page, "Anmelden");
  await page.waitForURL("/de-DE");
  await hydrated(page);

  await press(page, "Bearbeiten: home-hero-button");
  await page.getByLabel("Text des Knopfs").fill("Hof & Garten");
  await page.getByLabel("Link des Knopfs").fill("https://garten.example.com");
  await save(page);
  await page.getByText("Alles beginnt im Garten").click();
  await retype(page, "Frisch vom Feld");
  await page.getByLabel("Meta-Titel").fill("Willkommen");
  await save(page);
  await press(page, "Bearbeiten: home-hero-image");
  await dropZone(page).setInputFiles({
    name: "feld.jpg",
    mimeType: "image/jpeg",
    buffer: await picture(2000, 900).jpeg().toBuffer(),
  });
  await page.getByLabel(/^Was zeigt das Bild/).fill("Ein Feld");
  await press(page, "Einfügen");
  await expect(openEditors(page)).toHaveCount(0);

  const visitor = await open("/de-DE");
  await expect(visitor).toHaveTitle(/^Willkommen/);
  await expect(mainHeading(visitor)).toHaveText("Frisch vom Feld");
  await expect(visitor.getByRole("link", { name: "Hof & Garten" })).toHaveAttribute("target", "_blank");
  await expect(main(visitor).getByRole("img").first()).toHaveJSProperty("naturalWidth", 1280);
  await expect(main(visitor).getByRole("img").first()).toHaveAttribute("alt", "Ein Feld");
});

test("the Italian reviewer lands in it-IT, translates beside the source, and is refused de-DE by the server", async () => {
  const page = await open("/de-DE/login", { expected: /status of 403/ });
  await fillIn(page, { email: "reviewer-it@example.test", password: PASSWORD });
  await press(page, "Anmelden");
  await page.waitForURL("/it-IT");
  await press(page, "Modifica: home-hero-subheader");
  await expect(page.getByLabel("Lingua").getByRole("option")).toHaveText(["Italiano (Italia)"]);
  await expect(page.getByLabel("Testo di partenza")).toContainText("Spagyrische Arzneimittel");
  await retype(page, "Dal nostro orto");
  await press(page, "Salva");
  await expect(openEditors(page)).toHaveCount(0);
  await expect(main(page).locator("section").first()).toContainText("Dal nostro orto");

  await visit(page, "/de-DE");
  await expect(page.getByRole("button", { name: "Bearbeiten: home-hero-subheader" })).toBeDisabled();
  const body = JSON.stringify({ frontendId: "home-hero-subheader", language: "de-DE", content: "x" });
  expect(
    await page.evaluate(
      async (json) =>
        (await fetch("/api/texts", { method: "PUT", headers: { "content-type": "application/json" }, body: json }))
          .status,
      body,
    ),
  ).toBe(403);
});

test("a table, a picture and a link's attributes survive the editor, untouched or edited", async () => {
  const content =
    '<p><a href="https://a.example.com/" title="Titel" target="_blank" rel="nofollow">Link</a> H<sub>2</sub>O <img src="/favicon.svg" alt="Blatt" width="20" height="20" /></p><table><thead><tr><th scope="col" colspan="2">Kopf</th></tr></thead><tbody><tr><td>a</td><td>b</td></tr></tbody></table><p>Ende</p>';
  const page = await editDisclaimer(content);
  await save(page);
  expect(await stored()).toBe(content);

  await press(page, "Bearbeiten: footer-disclaimer");
  await expect(editor(page)).toBeFocused();
  await page.keyboard.type("!");
  await save(page);
  const edited = await stored();
  for (const kept of [...content.match(/\w+="[^"]*"/g), "<sub>2</sub>", "<table>", "Ende!"])
    expect(edited).toContain(kept);
});

async function paste(page, html) {
  await retype(page, "");
  await editor(page).evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/html", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, html);
}

const numbered = (number, text) =>
  `<p style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>${number}.<span>&nbsp;</span></span>${text}</p>`;

const PASTES = [
  ["<p>50 <span style='font-family:Symbol'>m</span>g</p>", "<p>50 µg</p>"],
  [
    "<style><!-- span.Z {font-family:\"Symbol\",serif} --></style><p><span class=Z><b>£</b></span> 5 <font face=Symbol>±</font> <span style='font-family:Symbol'>\uF0B3<span style='font-family:Arial'>m</span></span></p>",
    "<p><strong>≤</strong> 5 ± ≥m</p>",
  ],
  [
    "<p><a style='mso-comment-reference:BB_1'>Zwei</a><span class=MsoCommentReference><a class=msocomanchor href='#_msocom_1'>[BB1]</a></span> <span class=msoDel><del>Liter</del></span><span class=msoIns><ins>Tropfen</ins></span></p><div style='mso-element:comment-list'><hr class=msocomoff><p class=MsoCommentText>Stimmt das?</p></div>",
    "<p>Zwei Tropfen</p>",
  ],
  [
    `${numbered(1, "Eins")}${numbered(2, "Zwei")}<p>Pause</p>${numbered(3, "Drei")}`,
    '<ol><li><p>Eins</p></li><li><p>Zwei</p></li></ol><p>Pause</p><ol start="3"><li><p>Drei</p></li></ol>',
  ],
  [
    '<b style="font-weight:normal" id="docs-internal-guid-1"><p><span>Eins<br>a</span></p><br><p><span><br></span></p><p><span>Zwei</span></p></b><br class="Apple-interchange-newline">',
    "<p>Eins<br />a</p><p>Zwei</p>",
  ],
];

test("a paste keeps its symbols and numbers, and loses comments, deletions and blank lines", async () => {
  const page = await editDisclaimer("x");
  for (const [html, expected] of PASTES) {
    await paste(page, html);
    await save(page);
    expect(await stored()).toBe(expected);
    await press(page, "Bearbeiten: footer-disclaimer");
  }
});

test("a sign that cannot be carried over is pointed out, and is not published", async () => {
  const page = await editDisclaimer("x", { expected: /status of 400/ });
  await paste(page, "<p>Dosis <span style='font-family:Wingdings'>à</span> halb</p>");
  await expect(sidePanel(page)).toContainText("ließ sich nicht übernehmen");
  await press(page, "Speichern");
  await expect(sidePanel(page)).toContainText("unlesbares Zeichen");
  expect(await stored()).toBe("x");
});

test("a paste from Word keeps headings, lists and emphasis, and loses its styles", async () => {
  const item = (level, bullet, text) =>
    `<p class=MsoListParagraph style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='font-family:Symbol'><span style='mso-list:Ignore'>${bullet}<span>&nbsp;</span></span></span><![endif]>${text}<o:p></o:p></p>`;
  const word = `<style>p{mso-style-name:x}</style><h1>Titel</h1><p class=MsoNormal><b style='mso-bidi-font-weight:normal'>fett</b> <i>kursiv</i></p>${item(1, "·", "Eins")}${item(2, "1.", "Innen")}${item(1, "·", "Zwei")}`;
  const page = await editDisclaimer("x");
  await paste(page, word);
  await save(page);
  expect(await stored()).toBe(
    "<h2>Titel</h2><p><strong>fett</strong> <em>kursiv</em></p><ul><li><p>Eins</p><ol><li><p>Innen</p></li></ol></li><li><p>Zwei</p></li></ul>",
  );
});

test("the second of two editors sees both versions and keeps their typing, and history restores in one click", async () => {
  const page = await editDisclaimer("<p>Anfang</p>", { expected: /status of 409/ });
  await retype(page, "Meine Fassung");
  await site.saveText("footer-disclaimer", "<p>Fremde Fassung</p>");
  await press(page, "Speichern");
  await expect(alertWith(page, "Fremde Fassung")).toBeVisible();
  await expect(editor(page)).toHaveText("Meine Fassung");
  await save(page);
  expect(await stored()).toBe("<p>Meine Fassung</p>");

  await press(page, "Bearbeiten: footer-disclaimer");
  await page.getByText(/^Verlauf/).click();
  await page.getByRole("button", { name: "admin@example.test" }).first().click();
  await expect(changedWords(page)).toHaveText(["Fremde", "Meine"]);
  await page.getByRole("button", { name: "Wiederherstellen" }).first().click();
  await expect(footer(page)).toContainText("Fremde Fassung");
});

test("a lost connection, a database that is down, an expired session and a reload lose no typing", async () => {
  const page = await editDisclaimer("Anfang", { expected: /ERR_INTERNET_DISCONNECTED|status of (401|503)/ });
  const context = page.context();
  const failsWith = async (text) => {
    await press(page, "Speichern");
    await expect(alertWith(page, text)).toBeVisible();
  };
  await retype(page, "Mühsam getippt");
  await context.setOffline(true);
  await failsWith("Ein Fehler ist passiert bitte versuchen Sie es erneut");
  await context.setOffline(false);
  await site.faults({ d1: { down: true } });
  await failsWith("Der Speicher antwortet gerade nicht");
  await site.faults({});
  await context.clearCookies({ name: "staff_session" });
  await failsWith("Bitte melden Sie sich an");

  await context.addCookies([{ name: "staff_session", value: (await site.newSession("admin")).token, url: site.url }]);
  await page.reload();
  await press(page, "Bearbeiten: footer-disclaimer");
  await expect(editor(page)).toHaveText("Mühsam getippt");
  await save(page);
  expect(await stored()).toBe("<p>Mühsam getippt</p>");
});

test("the wording check marks a healing promise while it is typed", async () => {
  const page = await editDisclaimer("Anfang");
  await retype(page, "Das heilt alles");
  await expect(page.getByRole("status").getByRole("mark")).toHaveText("heilt");

  const form = await open("/de-DE/product-edit/aurelin", { as: "admin" });
  await fillIn(form, { "header.de-DE": "Das heilt alles" });
  await press(form, "Wortwahl prüfen (1)");
  await expect(statusWith(form, "Heilversprechen")).toBeInViewport();
  await expect(form.getByRole("status").filter({ hasText: "Heilversprechen" })).toContainText(
    "Kurzzeile (de-DE): Ein Heilversprechen",
  );
});

test("a changed German text makes the Italian one stale, and the Italian reviewer clears it", async () => {
  const admin = await open("/de-DE/spagyrik", { as: "admin" });
  await press(admin, "Bearbeiten: spagyrik-head-header");
  await retype(admin, "Trennen und neu vereinen");
  await save(admin);

  const page = await open("/it-IT", { as: "reviewer-it" });
  await disclosure(staffBar(page), "Gestione").click();
  await follow(page, "Traduzioni");
  await expect(page.getByLabel("Lingue").getByRole("link")).toHaveText(["it-IT"]);
  const task = page.getByRole("button", { name: /Da aggiornare.*Trennen und neu vereinen/ });
  await task.click();
  await expect(changedWords(main(page))).toHaveText(["wieder", "neu"]);
  await expect(richEditor(page)).toBeFocused();
  await task.click();
  await retype(page, "Separare e unire di nuovo");
  await press(page, "Salva e continua");
  await expect(task).toHaveCount(0);
  expect(await site.text("/it-IT/spagyrik")).toContain("Separare e unire di nuovo");
});

test.each(["newsreader", "fraunces", "sans"])(
  "in %s, bold and italic text and a table's header stand out in an article",
  async (font) => {
    await site.publish("brand", "brand", (brand) => (brand.font = font));
    const body =
      "<p><u>Warnung</u> <strong>Warnung</strong> <em>Warnung</em></p><table><tr><th>Warnung</th></tr><tr><td>A</td></tr></table>";
    await site.publish("article", "destillation", (article) => (article.body["de-DE"] = body));
    const page = await open("/de-DE/magazin-artikel/destillation");
    await page.getByRole("columnheader").scrollIntoViewIfNeeded();
    await page.evaluate(() => document.fonts.ready);
    const [plain, bold, italic, head] = await page.getByRole("article").evaluate((article) =>
      [article.querySelector("strong").previousElementSibling, ...article.querySelectorAll("strong, em, th")].map(
        (element) => {
          const context = document.createElement("canvas").getContext("2d");
          const { fontStyle, fontWeight, fontFamily } = getComputedStyle(element);
          context.font = `${fontStyle} ${fontWeight} 100px ${fontFamily}`;
          return context.measureText("Warnung").width;
        },
      ),
    );
    expect(bold).toBeGreaterThan(plain * 1.02);
    expect(head).toBeGreaterThan(plain * 1.02);
    expect(italic).not.toBe(plain);
  },
);
