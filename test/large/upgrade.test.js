import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { applyMigrations } from "#cli/migrations.ts";
import { grow } from "#demo/grow.ts";
import { SIZES } from "#demo/sizes.ts";
import { MINUTE } from "#domain/time.ts";
import { offizin, serve } from "../support/command.js";
import { scratchFolder, Site } from "../support/site.js";

/** The demo at a usual company's size, in the tables of release 0.1 alone. */
async function oldSite() {
  const [demo, old] = [await new Site().start(), await new Site().start({ folder: scratchFolder() })];
  await applyMigrations(old.env, ["0000_initial.sql"]);
  for (const table of ["items", "revisions", "publications", "audit", "staff"]) {
    const columnsIn = async (site) => (await site.rows(`pragma table_info(${table})`)).map(({ name }) => name);
    const columns = [...new Set(await columnsIn(old)).intersection(new Set(await columnsIn(demo)))];
    const rows = await demo.rows(`select ${columns.join()} from ${table}`);
    const values = columns.map((name) => `value ->> '${name}'`);
    for (let start = 0; start < rows.length; start += 100)
      await old.rows(
        `insert into ${table} (${columns.join()}) select ${values.join()} from json_each(?)`,
        JSON.stringify(rows.slice(start, start + 100)),
      );
  }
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
      const tables = [
        "items",
        "revisions",
        "audit",
        "subscribers",
        "professionals",
        "summaries",
        "item_index",
        "therapist_words",
      ];
      counts.push(
        await site.rows(`select ${tables.map((table) => `(select count(*) from ${table}) as ${table}`).join()}`),
      );
      expect(await site.text("/api/search?q=299")).toContain("magazin-artikel/artikel-299");
    }
    // The restore notes itself in the audit log.
    expect(counts[1]).toEqual([{ ...counts[0][0], audit: counts[0][0].audit + 1 }]);
    expect(counts[0][0].revisions).toBeGreaterThan(SIZES.usual.revisions);
  },
);
