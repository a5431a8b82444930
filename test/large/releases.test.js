import { expect, test } from "vitest";
import { releasesOf } from "../support/releases.js";
import { startSite } from "../support/site.js";
import { whilePublishingFails } from "../support/states.js";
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
