import { expect, test } from "vitest";
import { releasesOf } from "../support/releases.js";
import { startSite } from "../support/site.js";
import { padRevisions, whilePublishingFails } from "../support/states.js";
import { ANY } from "../support/stored.js";

const site = startSite();
const api = releasesOf(site);

test(
  "a release of 5,000 changes takes no more, and is published whole or not at all",
  { timeout: 240_000 },
  async () => {
    const release = await api.create("Umzug");
    const file = `from;to\n${Array.from({ length: 5000 }, (_, index) => `/alt-${index};/de-DE/kontakt`).join("\n")}`;
    const form = { step: "apply", intoRelease: release, file: new File([file], "alt.csv") };
    expect((await site.ask("/en-EN/csv-import/redirect", { as: "admin", form })).status).toBe(200);
    expect((await site.saveText("one-more", "x", { release })).json.fields.release).toContain("5,000");
    await expect.poll(async () => (await api.read(release)).isChecked, { timeout: 120_000 }).toBe(true);

    // The batch dies at its last row, as it would if the Worker were killed.
    const published = async () => (await site.stored.items({ type: "redirect", published: ANY })).length;
    const before = await published();
    await whilePublishingFails(site, async () => {
      expect((await api.step(release, "publish")).status).toBe(503);
      expect(await published()).toBe(before);
    });
    await api.take(release, "publish");
    expect(await published()).toBe(before + 5000);
    expect((await site.ask("/alt-4999")).location).toBe("/de-DE/kontakt");
  },
);

async function releaseOfArticles(count, prefix) {
  const release = await api.create(prefix);
  const body = { "de-DE": `<p>${"Die Arnika blüht im Juni auf mageren Wiesen. ".repeat(20)}</p>` };
  const units = Array.from({ length: count }, (_, index) => ({
    state: "release",
    blocks: [],
    item: {
      type: "article",
      id: `${prefix}-${index}`,
      data: { title: { "de-DE": `Titel ${index}` }, body, date: "2024-01-01", markets: ["DE"] },
    },
  }));
  for (let start = 0; start < count; start += 200)
    expect(
      (
        await site.ask("/api/imports/items", {
          as: "admin",
          json: { name: prefix, units: units.slice(start, start + 200) },
        })
      ).status,
    ).toBe(200);
  return release;
}

const checked = (release) =>
  expect.poll(async () => (await api.read(release)).isChecked, { timeout: 120_000 }).toBe(true);

test("checking is linear, and an unrelated save has nothing checked again", { timeout: 240_000 }, async () => {
  const [small, large] = [await releaseOfArticles(200, "klein"), await releaseOfArticles(2000, "gross")];
  const [few, many] = [await site.costOf(() => checked(small)), await site.costOf(() => checked(large))];
  expect(many.rows).toBeLessThan(12 * few.rows);

  const again = await site.costOf(async () => {
    await site.saveText("home-hero-header", "Etwas anderes");
    await site.text(`/en-EN/release-management/${large}`, { as: "admin" });
  });
  expect(again.rows).toBeLessThan(20_000);
  expect(await site.stored.releaseChanges({ release: large, checkState: "due" })).toEqual([]);
});

test(
  "under sign-off a large release is checked between other saves, and its undo finishes by itself",
  { timeout: 240_000 },
  async () => {
    await api.requireSignOff("DE");
    const release = await releaseOfArticles(2000, "heft");
    let saves = 0;
    await expect
      .poll(
        async () => {
          await site.saveText("home-hero-header", `Ciao ${saves++}`, { language: "it-IT" });
          return (await api.step(release, "submit")).status;
        },
        { timeout: 120_000 },
      )
      .toBe(200);
    await api.take(release, "approve", "publish");
    expect(await site.status("/api/magazine-article/detail/heft-1999")).toBe(200);

    // Each of its changes then counts as so large that no invocation gets through them all.
    await padRevisions(site, { type: "article", prefix: "heft-", bytes: 20_000 });
    expect(await api.step(release, "undo")).toMatchObject({ status: 202, json: { state: "scheduled" } });
    await expect
      .poll(async () => (await site.runCron(), site.status("/api/magazine-article/detail/heft-1999")), {
        timeout: 120_000,
      })
      .toBe(404);
  },
);
