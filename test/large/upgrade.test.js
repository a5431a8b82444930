import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { grow } from "#demo/grow.ts";
import { SIZES } from "#demo/sizes.ts";
import { MINUTE } from "#domain/time.ts";
import { offizin, serve } from "../support/command.js";
import { scratchFolder, Site } from "../support/site.js";
import { copyAsRelease01, countsOfGrownData } from "../support/states.js";

/** The demo at a usual company's size, in the tables of release 0.1 alone. */
async function oldSite() {
  const [demo, old] = [await new Site().start(), await new Site().start({ folder: scratchFolder() })];
  await copyAsRelease01(demo, old);
  await grow(old.env, SIZES.usual);
  await Promise.all([demo.stop(), old.stop()]);
  return old.folder;
}

test(
  "a usual site of release 0.1 migrates, and is backed up and restored in little memory",
  { timeout: 5 * MINUTE },
  async () => {
    const [data, restored, archive] = [await oldSite(), scratchFolder(), join(scratchFolder(), "site.tar.gz")];
    const running = await serve([], { data });
    const page = async (path) => (await fetch(running.url + path)).text();
    expect(await page("/de-DE/magazin-uebersicht?page=3")).toContain("magazin-artikel/artikel-250");
    expect(await page("/de-DE/therapeutensuche?q=berlin")).toContain("Name");
    running.signal("SIGTERM");
    await running.ended;

    expect(await offizin(["backup", archive], { data, heapLimit: 200 })).toMatchObject({ code: 0 });
    expect(await offizin(["restore", archive], { data: restored, heapLimit: 200 })).toMatchObject({ code: 0 });

    const counts = [];
    for (const folder of [data, restored]) {
      const site = await new Site().start({ folder });
      onTestFinished(() => site.stop());
      counts.push(await countsOfGrownData(site));
      expect(await site.text("/api/search?q=299")).toContain("magazin-artikel/artikel-299");
    }
    // The restore notes itself in the audit log.
    const [before, after] = counts;
    expect(after).toEqual({ ...before, audit: before.audit + 1 });
    expect(before.revisions).toBeGreaterThan(SIZES.usual.revisions);
  },
);
