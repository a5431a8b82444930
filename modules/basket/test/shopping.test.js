import { test } from "vitest";
import { follow, hydrated, press, startBrowser, visit } from "#test/support/browser.js";
import { expect } from "#test/support/expect.js";
import { basketLines, header, main, statusWith, unavailableLines, valueOf } from "#test/support/parts.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const open = startBrowser(site);

const BALM = { product: "hautbalsam-1", pzn: null, text: "Hautbalsam", amount: 1 };
const REMEDY = { product: "aurelin", pzn: "27580899", text: "Aurelin", amount: 2 };
const storing = (value) => (context) =>
  context.addInitScript(
    (stored) => location.host && localStorage.setItem("offizin.basket.DE", stored),
    typeof value === "string" ? value : JSON.stringify(value),
  );
const cartLink = (page) => header(page).getByRole("link", { name: /Warenkorb/ });

test("a visitor goes from / to both hand-over links", async () => {
  const page = await open("/", { consented: false });
  await press(page, "Alle akzeptieren");
  await follow(page, /Zu den Arzneimitteln/i);
  await page.getByLabel("Anwendungsgebiet").selectOption("herz_kreislauf_gefaesse");
  await expect(page).toHaveURL("/de-DE/arzneimittel?indication=herz_kreislauf_gefaesse");
  await follow(page, "Aurelin");
  await page.getByLabel("100 ml").check();
  await page.getByLabel("Menge").selectOption("2");
  await press(page, "In den Warenkorb");
  await follow(page, "A–Z");
  await follow(page, /^Hautbalsam No. 1/);
  await press(page, "In den Warenkorb");
  await follow(page, "Zum Warenkorb");

  const shop = page.getByRole("region", { name: "Shop-Produkte" });
  await expect(valueOf(shop, "Zwischensumme")).toHaveText("14,90 €");
  await expect(valueOf(shop, "Versand")).toHaveText("3,90 €");
  await expect(valueOf(shop, "Gesamt")).toHaveText("18,80 €");
  await expect(shop).toContainText("Noch 20,10 €");
  await page.getByLabel(/^Menge: Hautbalsam/).selectOption("3");
  await expect(valueOf(shop, "Zwischensumme")).toHaveText("44,70 €");
  await expect(valueOf(shop, "Versand")).toHaveText("0,00 €");
  await page.reload();
  await expect(page.getByRole("link", { name: "Zur Kasse im Shop" })).toHaveAttribute(
    "href",
    "https://shop.example.com/cart/41000000000001:3",
  );
  await expect(page.getByRole("link", { name: "In der Apotheke bestellen" })).toHaveAttribute(
    "href",
    "https://apotheke.example.com/bestellen?03752864=2",
  );

  await page.emulateMedia({ media: "print" });
  await expect(main(page)).toHaveText(/^Meine Liste für die Apotheke\s+Aurelin, 100 ml\s+PZN 03752864\s+2 ×$/, {
    useInnerText: true,
  });
});

/** A second press right after the first would count as a double tap. */
async function addAgain(page) {
  await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 500);
  await press(page, "In den Warenkorb");
}

test("more than 50 of a pack is cut to 50, with a word about it", async () => {
  const page = await open("/de-DE/produkt-detail/aurelin", { before: storing([{ ...REMEDY, amount: 49 }]) });
  await press(page, "In den Warenkorb");
  await expect(statusWith(page, "Liegt im Warenkorb")).toBeVisible();
  await addAgain(page);
  await expect(statusWith(page, "Mehr als 50 Stück passen nicht")).toBeVisible();
  await expect(cartLink(page)).toHaveText("50");
});

test.each([
  ["{", "Warenkorb"],
  ["null", "Warenkorb"],
  [
    [
      { ...BALM, amount: -3 },
      { ...REMEDY, amount: "2" },
    ],
    "Warenkorb, Artikel: 2",
  ],
])("a stored basket of %j keeps what is usable", async (stored, name) => {
  const page = await open("/de-DE/cart", { before: storing(stored) });
  await expect(page.getByText("Keine Produkte im Warenkorb").or(basketLines(page).first())).toBeVisible();
  await expect(cartLink(page)).toHaveAccessibleName(name);
});

test.each([
  [
    "throws on access",
    () =>
      void Object.defineProperty(window, "localStorage", {
        get() {
          throw new Error("denied");
        },
      }),
  ],
  [
    "is full",
    () => {
      if (location.host)
        localStorage.setItem = () => {
          throw new Error("quota");
        };
    },
  ],
])("when localStorage %s, the basket works for this visit", async (_, sabotage) => {
  const page = await open("/de-DE/produkt-detail/aurelin", { before: (context) => context.addInitScript(sabotage) });
  await press(page, "In den Warenkorb");
  await expect(header(page).getByRole("link", { name: /^Warenkorb/ })).toHaveText("1");
  await addAgain(page);
  await follow(page, "Zum Warenkorb");
  await expect(page.getByRole("link", { name: "In der Apotheke bestellen" })).toHaveAttribute("href", /27580899=2$/);
});

test("two tabs each add a product, and both show both", async () => {
  const one = await open("/de-DE/produkt-detail/aurelin");
  const other = await one.context().newPage();
  await visit(other, "/de-DE/produkt-detail/hautbalsam-1");
  for (const page of [one, other]) await press(page, "In den Warenkorb");
  for (const page of [one, other]) await expect(cartLink(page)).toHaveAccessibleName("Warenkorb, Artikel: 2");
});

test("an open product page stops saying that a pack is in the basket once it is recalled", async () => {
  const [page, late] = [await open("/de-DE/produkt-detail/aurelin"), await open("/de-DE/produkt-detail/aurelin")];
  await press(page, "In den Warenkorb");
  await expect(statusWith(page, "Liegt im Warenkorb")).toBeVisible();
  const data = { product: "aurelin", markets: ["DE"], stopOrders: true, text: { "de-DE": "Rückruf aller Chargen" } };
  await site.ask("/api/content/safetyNotice/rueckruf", { as: "admin", method: "PUT", json: { data } });
  await press(late, "In den Warenkorb");
  for (const one of [page, late]) {
    await expect(one.getByText("Rückruf aller Chargen")).toBeVisible();
    await expect(one.getByText("Liegt im Warenkorb")).toHaveCount(0);
  }
  await expect(cartLink(late)).toHaveText("");
});

test("two tabs that add at the same moment lose nothing, and count nothing twice", async () => {
  const one = await open("/de-DE/produkt-detail/aurelin");
  const other = await one.context().newPage();
  await visit(other, "/de-DE/produkt-detail/hautbalsam-1");
  for (let round = 1; round <= 8; round++) {
    await Promise.all([one, other].map(addAgain));
    for (const page of [one, other]) await expect(cartLink(page)).toHaveText(String(2 * round));
  }
});

test("a browser in Auckland with Egyptian Arabic and a full basket shows what the server wrote", async () => {
  const page = await open("/de-DE/cart", {
    locale: "ar-EG",
    timezoneId: "Pacific/Auckland",
    before: storing([BALM, REMEDY]),
  });
  await expect(valueOf(page, "Gesamt")).toContainText(/18,80\s€/);
  await visit(page, "/de-DE/magazin-uebersicht");
  const written = [...(await site.text("/de-DE/magazin-uebersicht")).matchAll(/<time[^>]*>([^<]+)/g)].map(
    ([, day]) => day,
  );
  await expect(page.getByRole("time")).toHaveText(written);
});

test("a withdrawn product is marked and left out of the link, and a changed price is the current one", async () => {
  await site.ask("/de-DE/product-edit/mundoel-salbei", { as: "admin", form: { intent: "withdraw" } });
  await site.publish("product", "hautbalsam-1", ({ markets }) => (markets.DE.packs[0].price = 3499));
  const page = await open("/de-DE/cart", {
    before: storing([BALM, { ...BALM, product: "mundoel-salbei", text: "Mundöl" }]),
  });
  await expect(unavailableLines(page)).toContainText(/Mundöl.*Nicht mehr erhältlich/);
  await expect(valueOf(page, "Gesamt")).toContainText(/38,89\s€/);
  await expect(page.getByRole("link", { name: "Zur Kasse im Shop" })).toHaveAttribute(
    "href",
    /cart\/41000000000001:1$/,
  );
});

test("the basket asks again at hand-over, and keeps back a product that was withdrawn while it lay open", async () => {
  const before = async (context) => {
    await storing([REMEDY, { ...REMEDY, product: "betulan", pzn: betulan }])(context);
    await context.route("https://apotheke.example.com/**", (route) => route.fulfill({ body: "Apotheke" }));
  };
  const betulan = (await site.item("product", "betulan")).data.markets.DE.packs[0].articleNumber;
  const page = await open("/de-DE/cart", { before, expected: /^Asked https:\/\/apotheke.*27580899=2$/ });
  await expect(basketLines(page).getByRole("combobox")).toHaveCount(2);
  await site.ask("/de-DE/product-edit/betulan", { as: "admin", form: { intent: "withdraw" } });

  await follow(page, /In der Apotheke bestellen/);
  await expect(page.getByText("Am Angebot hat sich gerade etwas geändert")).toBeVisible();
  await expect(unavailableLines(page)).toHaveCount(1);
  const [tab] = await Promise.all([page.waitForEvent("popup"), follow(page, /In der Apotheke bestellen/)]);
  await expect(tab).toHaveURL("https://apotheke.example.com/bestellen?27580899=2");
});

test("logging out empties the basket, of what another tab has just added too", async () => {
  const page = await open("/de-DE/produkt-detail/aurelin", { as: "professional" });
  const other = await page.context().newPage();
  await visit(other, "/de-DE/produkt-detail/hautbalsam-1");
  for (const tab of [page, other]) await press(tab, "In den Warenkorb");
  await expect(cartLink(page)).toHaveText("2");
  await press(page, "Abmelden");
  await page.waitForURL("/de-DE");
  await hydrated(page);
  await expect(cartLink(other)).toHaveAccessibleName("Warenkorb");
  await cartLink(page).click();
  await expect(page.getByText("Keine Produkte im Warenkorb")).toBeVisible();
});
