import { expect, test } from "vitest";
import { RELEASE_FIELD } from "#app/routing/outcome.ts";
import { contentType, TYPE_NAMES } from "#domain/content-types/index.ts";
import { DAY, wallClock } from "#domain/time.ts";
import { openForm } from "../support/item-form.js";
import { releasesOf } from "../support/releases.js";
import { startSite } from "../support/site.js";
import { moveRelease } from "../support/states.js";

const site = startSite();
const api = releasesOf(site);

const AURELIN = "product/aurelin";
const PAGE = "/de-DE/produkt-detail/aurelin";
const NEXT_WEEK = wallClock(Date.now() + 7 * DAY, "Europe/Berlin").slice(0, 16);
const tagline =
  (text, locale = "de-DE") =>
  (data) =>
    (data.header[locale] = text);
const italianName = (text) => (data) => (data.name["it-IT"] = text);
const form = (query) => openForm(site, "product", "aurelin", { query });
const waitingWith = (id) => site.stored.releaseChanges.values("release", { id, waits: true });
const onPage = async (id, values) =>
  (await site.ask(`/en-EN/in-place-data?type=page&id=${id}`, { as: "admin", form: { showsDrafts: "true", ...values } }))
    .json;

async function approvedCampaign(...markets) {
  await api.requireSignOff(...markets);
  const release = await api.create("Kampagne", Date.now() + DAY);
  await api.put(AURELIN, tagline("Frühling"), { release });
  if (markets.includes("IT")) await api.put(AURELIN, italianName("Stagione"), { release });
  await api.take(release, "submit", "approve", "publish");
  return release;
}

test("a scheduled version that is corrected and previewed goes live as its form shows it", async () => {
  await (await form()).press("publish", tagline("Mit Tipfehler"), { publishAt: NEXT_WEEK });
  expect((await (await form()).press("preview", tagline("Ohne Tippfehler"))).location).toContain("preview=1");

  const scheduled = await form();
  expect(scheduled.data.header["de-DE"]).toBe("Ohne Tippfehler");
  expect(scheduled.buttons).toEqual(["Preview", "Schedule"]);

  const live = await form("?from=published");
  expect(live.buttons).toEqual(["Publish"]);
  await live.press("publish", (data) => (data.dosage["de-DE"] = "<p>Warnhinweis</p>"));
  expect(await site.text(PAGE)).toSatisfy((page) => page.includes("Warnhinweis") && !page.includes("Tippfehler"));

  const [release, ...others] = await waitingWith("aurelin");
  expect(await api.read(release)).toMatchObject({ state: "scheduled" });
  expect(others).toEqual([]);
  await moveRelease(site, release, Date.now());
  await expect.poll(() => site.text(PAGE)).toContain("Ohne Tippfehler");
  expect(await site.text(PAGE)).toContain("Warnhinweis");
});

test("a tab from before a draft was scheduled neither publishes it nor takes it off its schedule", async () => {
  await (await form()).press("draft", tagline("Entwurf"));
  const stale = await form();
  await (await form()).press("publish", undefined, { publishAt: NEXT_WEEK });
  for (const step of ["draft", "publish"]) expect((await stale.press(step)).status).toBe(409);
});

test("texts, pictures and sections of a preview all go to the page's draft, and are published with it", async () => {
  await site.saveText("home-hero-header", "Nur im Entwurf", { draft: true });
  const picture = { frontendId: "home-hero-image", link: "/favicon.svg", draft: true };
  await site.ask("/api/images/single-selection", { as: "admin", json: picture });
  const seen = (await onPage("home", { intent: "draft" })).result.state;
  await onPage("home", { intent: "step", step: '{"do":"add","kind":"newsletter"}' });

  expect(await site.text("/de-DE")).not.toContain("Nur im Entwurf");
  expect(await site.text("/de-DE?preview=1", { as: "admin" })).toMatch(
    /Changes go into the draft|Änderungen gehen in den Entwurf/,
  );
  expect(await site.text("/de-DE?preview=1", { as: "admin" })).toContain("Nur im Entwurf");
  const [release] = await waitingWith("home");
  expect((await api.read(release)).changes.map(({ type }) => type).toSorted()).toEqual(["image", "page", "text"]);

  expect((await onPage("home", { intent: "publish", state: seen })).ok).toBe(false);
  await onPage("home", { intent: "publish", state: (await onPage("home", { intent: "draft" })).result.state });
  expect(await site.text("/de-DE")).toContain("Nur im Entwurf");
  expect((await site.json("/api/images/single/home-hero-image")).link).toBe("/favicon.svg");
  expect(await site.stored.releases({ id: release })).toEqual([]);
});

test("a page's draft of one text is scheduled whole, and a live correction does not publish it", async () => {
  await site.saveText("home-hero-header", "Ab nächster Woche", { draft: true });
  await (await openForm(site, "page", "home")).press("publish", undefined, { publishAt: NEXT_WEEK });
  await site.saveText("home-hero-subheader", "Auch dann", { draft: true });
  await site.saveText("home-zahlen-heading", "Sofort");
  expect((await site.text("/de-DE")).match(/Ab nächster Woche|Auch dann|Sofort</g)).toEqual(["Sofort<"]);

  const [release] = await waitingWith("home");
  expect((await api.read(release)).state).toBe("scheduled");
  await moveRelease(site, release, Date.now());
  await expect.poll(() => site.text("/de-DE")).toContain("Ab nächster Woche");
  expect(await site.text("/de-DE")).toContain("Auch dann");
});

test("under sign-off a text that is reopened is the waiting one, in one release with a readable name", async () => {
  await api.requireSignOff("DE");
  const { release } = (await site.saveText("home-zahlen-heading", "Mit Tipfehler")).json;
  const { own, revision } = await site.json("/api/texts/desk/home-zahlen-heading?language=de-DE", { as: "admin" });
  expect(own.content).toBe("Mit Tipfehler");
  expect((await site.saveText("home-zahlen-heading", "Ohne Tippfehler", { revision })).json.release).toBe(release);
  expect(await api.read(release)).toMatchObject({
    state: "submitted",
    name: expect.stringMatching(/^\p{Lu}.*, de-DE$/u),
  });

  await api.take(release, "approve", "publish");
  expect(await site.text("/de-DE")).toContain("Ohne Tippfehler");
});

test("an Italian field leaves a German campaign its approval and its time", async () => {
  const release = await approvedCampaign("DE");
  expect((await api.put(AURELIN, tagline("Primavera", "it-IT"), { release, as: "reviewer-it" })).status).toBe(200);
  expect((await api.read(release)).state).toBe("scheduled");
  await moveRelease(site, release, Date.now());
  await expect.poll(() => site.text(PAGE)).toContain("Frühling");
  expect((await api.get(AURELIN)).data.header["it-IT"]).toBe("Primavera");
});

test("an edit that needs a new approval waits in a follow-up, which comes after the campaign", async () => {
  const release = await approvedCampaign("DE", "IT");
  const { status, json } = await api.put(AURELIN, tagline("Primavera", "it-IT"), { release, as: "reviewer-it" });
  expect(status).toBe(202);
  expect(json.waiting.name).toBe("Nachtrag: Kampagne");
  expect((await api.put(AURELIN, tagline("Frühling!"), { release })).json.release).toBe(json.release);
  expect((await api.step(json.release, "submit")).status).toBe(409);

  expect((await api.read(release)).state).toBe("scheduled");
  await moveRelease(site, release, Date.now());
  await expect.poll(async () => (await api.get(AURELIN)).data.header["de-DE"]).toBe("Frühling");
  expect((await api.get(AURELIN)).data.header["it-IT"]).not.toBe("Primavera");
  await api.take(json.release, "submit", "approve", "publish");
  expect((await api.get(AURELIN)).data.header).toMatchObject({ "de-DE": "Frühling!", "it-IT": "Primavera" });
});

test("its writer may put it into the campaign after all, which voids Italy's approval and mails the authors", async () => {
  const release = await approvedCampaign("DE", "IT");
  const followUp = (await api.put(AURELIN, italianName("Primavera"), { release, as: "reviewer-it" })).json.release;
  const merging = { intent: "mergeFollowUp", edition: (await api.read(followUp)).edition };
  await site.ask(`/en-EN/release-management/${followUp}`, { as: "reviewer-it", form: merging });

  expect((await api.get(AURELIN, release)).data).toMatchObject({
    header: { "de-DE": "Frühling" },
    name: { "it-IT": "Primavera" },
  });
  const { state, approvals } = await site.stored.releases.one({ id: release });
  expect(state).toBe("open");
  expect(approvals[0].markets).toSatisfy((markets) => markets.includes("DE") && !markets.includes("IT"));
  await expect
    .poll(async () => JSON.stringify(await site.mails("admin@example.test")))
    .toContain("braucht eine neue Freigabe");
});

test("the form of an approved version publishes it, and an approved release whose time has passed is overdue", async () => {
  await api.requireSignOff("DE");
  await (await form()).press("publish", tagline("Freigegeben"));
  await api.take((await waitingWith("aurelin"))[0], "approve");
  await (await form()).press("publish");
  expect(await site.text(PAGE)).toContain("Freigegeben");

  const release = await api.create("Vergessen", Date.now() + DAY);
  await api.put(AURELIN, tagline("Zu spät"), { release });
  await api.take(release, "submit", "approve");
  expect(await site.text("/en-EN/office", { as: "admin" })).not.toContain("state=overdue");
  await moveRelease(site, release, Date.now() - 1);
  expect(await site.text("/en-EN/office", { as: "admin" })).toContain("state=overdue");
  expect(await site.text(`/en-EN/release-management/${release}`, { as: "admin" })).toContain(">Overdue<");
});

test("a picture can be a locale's own, and a section can be hidden in one market", async () => {
  const pictureIn = async (locale) => (await site.json(`/api/images/single/home-hero-image?language=${locale}`)).link;
  const choose = (link, onlyIn) =>
    site.ask("/api/images/single-selection", { as: "admin", json: { frontendId: "home-hero-image", link, onlyIn } });
  const shared = await pictureIn("de-DE");
  await choose("/favicon.svg", "de-AT");
  expect(await pictureIn("de-DE")).toBe(shared);
  expect(await pictureIn("de-AT")).toBe("/favicon.svg");
  const { sharedBy } = await site.json("/api/images/desk/home-hero-image?language=de-DE", { as: "admin" });
  expect(sharedBy).toSatisfy((locales) => locales.includes("de-CH") && !locales.includes("de-AT"));

  await site.saveText("home-zahlen-heading", "Nicht für Wien");
  const step = JSON.stringify({ do: "hide", section: "zahlen", market: "AT" });
  expect((await onPage("home", { intent: "step", step, showsDrafts: "false" })).result.markets).toEqual(["AT"]);
  expect(await site.text("/de-DE")).toContain("Nicht für Wien");
  expect(await site.text("/de-AT")).not.toContain("Nicht für Wien");
  expect(await site.status("/api/texts/home-zahlen-heading?language=de-AT")).toBe(404);
});

test("ten editors who save different fields of one product at once are all merged", async () => {
  const from = await api.get(AURELIN);
  const fields = ["de-DE", "de-AT", "de-CH", "en-EN", "it-IT"].flatMap((locale) => [
    ["header", locale],
    ["name", locale],
  ]);
  const answers = await Promise.all(
    fields.map(([name, locale]) => api.put(AURELIN, (data) => (data[name][locale] = `${name} ${locale}`), { from })),
  );
  expect(answers.map(({ status }) => status)).toEqual(fields.map(() => 200));
  const { data } = await api.get(AURELIN);
  expect(fields.map(([name, locale]) => data[name][locale])).toEqual(fields.map((field) => field.join(" ")));
});

test.each([
  ["description", 200],
  ["dosage", 409],
])("edits of two paragraphs of a %s get %i", async (name, status) => {
  const set = (first, second) => (data) => (data[name]["de-DE"] = `<p>${first}</p><p>${second}</p>`);
  await api.put(AURELIN, set("eins", "zwei"));
  const from = await api.get(AURELIN);
  await api.put(AURELIN, set("EINS", "zwei"), { from });
  expect((await api.put(AURELIN, set("eins", "ZWEI"), { from })).status).toBe(status);
  expect((await api.get(AURELIN)).data[name]["de-DE"]).toBe(`<p>EINS</p><p>${status === 200 ? "ZWEI" : "zwei"}</p>`);
});

const MADE_IN_FORMS = TYPE_NAMES.filter((type) => {
  const { screens, fixed, uploaded, block, urgent } = contentType(type);
  return screens && !screens.create && !fixed && !uploaded && !block && !urgent;
});

test("an empty draft of any type saves, opens, and is not published as it is", async () => {
  const outcomes = {};
  for (const type of MADE_IN_FORMS) {
    const { status, location } = await (await openForm(site, type, "new")).press("draft");
    const id = location?.split("/").at(-1);
    const preview =
      id && contentType(type).address && (await (await openForm(site, type, id)).press("preview")).location;
    const list = location && /href="([^"]*)"[^>]*>‹/.exec(await site.text(location, { as: "admin" }))?.[1];
    const publishing = list && (await site.ask(list, { as: "admin", form: { step: "publish", ids: id } }));
    outcomes[type] = [status, preview ? (await site.status(preview, { as: "admin" })) < 500 : true, publishing?.status];
  }
  expect(outcomes).toEqual(Object.fromEntries(MADE_IN_FORMS.map((type) => [type, [303, true, 400]])));
});

test("a setting's draft may lack its name, and is then previewed but not published", async () => {
  const brandForm = await openForm(site, "brand", "brand");
  expect((await brandForm.press("draft", (brand) => (brand.name = ""))).status).toBe(200);
  expect(await site.status("/de-DE?preview=1", { as: "admin" })).toBe(200);
  expect((await (await openForm(site, "brand", "brand")).press("publish")).status).toBe(400);
});

test("a save and a release do the same to an item", async () => {
  const pointers = async (id) => {
    const { head, published, removed, binned } = await site.stored.items.one({ type: "redirect", id });
    return { head, published, removed, binned };
  };
  async function take(action, id, release) {
    const data = { from: `/${id}`, to: `/kontakt?${Math.random()}` };
    if (action === "publish")
      await site.ask(`/api/content/redirect/${id}`, { as: "admin", method: "PUT", json: { data, release } });
    else
      await site.ask("/en-EN/redirect-management", {
        as: "admin",
        form: { step: action, ids: id, ...(release && { [RELEASE_FIELD]: release }) },
      });
  }
  const ACTIONS = ["publish", "withdraw", "bin"];
  for (const [index, actions] of ACTIONS.flatMap((one) =>
    ACTIONS.map((other) => ["publish", one, other, "publish"]),
  ).entries())
    for (const action of actions) {
      const release = await api.create(action);
      await take(action, `saved-${index}`);
      await take(action, `released-${index}`, release);
      await api.step(release, "publish");
      expect(await pointers(`released-${index}`), actions.join()).toEqual(await pointers(`saved-${index}`));
    }
});

test("a correction back to the live value is kept in the follow-up", async () => {
  const live = (await api.get(AURELIN)).data.header["de-DE"];
  const release = await approvedCampaign("DE");
  const followUp = (await api.put(AURELIN, tagline(live), { release })).json.release;
  await moveRelease(site, release, Date.now());
  await expect.poll(() => site.text(PAGE)).toContain("Frühling");
  await api.take(followUp, "submit", "approve", "publish");
  expect((await api.get(AURELIN)).data.header["de-DE"]).toBe(live);
});

test("a schedule outlasts a stale draft, a list's Publish, and a program's save of its page", async () => {
  await (await form()).press("draft", tagline("Erster Entwurf"));
  const stale = await form();
  await (await form()).press("publish");
  await (await form()).press("publish", tagline("Nächste Woche"), { publishAt: NEXT_WEEK });
  expect((await stale.press("draft", tagline("Aus dem alten Tab"))).status).toBe(409);
  await site.ask("/en-EN/product-management", { as: "admin", form: { step: "publish", ids: "aurelin" } });
  expect(await site.text(PAGE)).not.toContain("Nächste Woche");

  await site.saveText("home-hero-header", "Nächste Woche", { draft: true });
  await (await openForm(site, "page", "home")).press("publish", undefined, { publishAt: NEXT_WEEK });
  await api.read((await waitingWith("home"))[0]);
  expect((await api.put("page/home", (data) => (data.title["it-IT"] = "Inizio"), { as: "reviewer-it" })).status).toBe(
    200,
  );
  expect(await site.text("/de-DE")).not.toContain("Nächste Woche");
});

test("a preview does not bring back what was withdrawn after it had been scheduled", async () => {
  await (await form()).press("publish", tagline("Geplant"), { publishAt: NEXT_WEEK });
  await site.ask("/en-EN/product-edit/aurelin", { as: "admin", form: { intent: "withdraw" } });
  const [release] = await waitingWith("aurelin");
  await moveRelease(site, release, Date.now() - 1);
  await (await form()).press("preview", tagline("Korrigiert"));
  expect((await api.read(release)).state).toBe("open");
  expect((await site.item("product", "aurelin")).published).toBeNull();
});

test("the time of a withdrawal can be cleared while a change is scheduled", async () => {
  await (await form()).press("publish", tagline("Geplant"), { publishAt: NEXT_WEEK, withdrawAt: "2099-01-01T00:00" });
  await (await form()).press("publish", undefined, { withdrawAt: "" });
  expect(await site.stored.releaseChanges.values("action", { id: "aurelin", waits: true })).toEqual(["publish"]);
  expect(await site.text(PAGE)).not.toContain("Geplant");
});
