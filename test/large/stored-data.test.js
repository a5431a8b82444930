import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { extract } from "tar";
import { expect, onTestFinished, test } from "vitest";
import { contentType } from "#domain/content-types/index.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { parseBasket } from "#modules/basket/domain/basket.ts";
import { isTerm } from "#modules/figures/domain/figures.ts";
import { everythingIn, offizin } from "../support/command.js";
import { scratchFolder, Site } from "../support/site.js";
import { PASSWORD } from "../support/templates.js";

// Each of these folders holds what one release stored: a backup with an item of every type and fictional people, and a basket. None is ever changed.
const RELEASES = readdirSync("test/fixtures").filter((name) => /^\d/.test(name));

const A_HASH = expect.stringMatching(/^HASH [\da-f]{24}$/);

/** For the releases before 0.3. A rare search term is a hash now, and the register has left the inbox for a table of its own. */
function whereItIsNow(table, row) {
  if (table === "figures" && isTerm(row.kind) && row.subject) return [[table, { ...row, subject: A_HASH }]];
  if (table === "items") {
    // An item's times are releases now, and no item of the fixtures has one. So is its draft.
    const { draft_base: base, draft_times: times, ...item } = row;
    const kept = Object.entries(item).filter(
      ([name, value]) => !/^(publish|withdraw)_at$/.test(name) || value !== null,
    );
    const { type, id, head, published } = row;
    const hasDraft = published !== head && (published ?? base ?? null) !== null;
    const { publishAt = null, withdrawAt = null } = JSON.parse(times ?? "{}");
    const draft = [
      ["release_changes", { type, id, revision: head, base: base ?? published, waits: 1 }],
      ["releases", { is_own: 1, state: "open", publish_at: publishAt, withdraw_at: withdrawAt }],
    ];
    return [[table, Object.fromEntries(kept)], ...(hasDraft ? draft : [])];
  }
  if (table === "releases") {
    const { checked_version: _, progress: __, ...kept } = row;
    return [[table, kept]];
  }
  if (table !== "enquiries") return [[table, row]];
  const {
    report_by: deadline,
    reported_at: reportedAt,
    reported_by: reporter,
    suspicion,
    assessment,
    log = "[]",
    ...sent
  } = row;
  const { state, professional_id: _, screened: __, ...copied } = sent;
  // A report that no officer has assessed may be due earlier now.
  const reportBy = expect.toSatisfy((now) => now === deadline || (!assessment && now > 0 && now < deadline));
  const report = {
    ...copied,
    report_by: reportBy,
    reported_at: reportedAt,
    reported_by: reporter ?? null,
    assessment: assessment ?? null,
    log,
  };
  return [...(state === "filed" ? [] : [["enquiries", sent]]), ...(deadline || suspicion ? [["reports", report]] : [])];
}

test.each(RELEASES)("what release %s stored opens whole", async (release) => {
  const [fixture, folder, unpacked] = [join("test/fixtures", release), scratchFolder(), scratchFolder()];
  expect(await offizin(["restore", join(fixture, "site.tar.gz")], { data: folder })).toMatchObject({ code: 0 });
  const site = await new Site().start({ folder });
  onTestFinished(() => site.stop());

  await extract({ file: join(fixture, "site.tar.gz"), cwd: unpacked });
  const read = (entry, encoding = "utf8") => readFileSync(join(unpacked, entry), encoding);
  const { tables, files } = JSON.parse(read("manifest.json"));
  const held = await everythingIn(site);
  for (const { key, entry } of files) expect(held[key], key).toBe(read(entry, "base64"));
  const rowsIn = (name) => held[name].map((row) => JSON.parse(row));
  for (const { name, entry } of tables.filter((table) => table.name !== "content_version"))
    for (const row of read(entry)
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)))
      for (const [table, values] of release < "0.3" ? whereItIsNow(name, row) : [[name, row]])
        expect(rowsIn(table), table).toContainEqual(expect.objectContaining(values));

  // Reading a revision drops no value, and what it adds for a new field is valid.
  for (const { data, ...key } of await site.stored.revisions()) {
    const parsed = parseRevision(key, data);
    expect(parsed).toMatchObject(JSON.parse(data));
    expect(contentType(key.type).schema.parse(parsed)).toEqual(parsed);
  }
  expect(await site.text("/de-DE")).toMatch(/Thymianol[^]*Grüße vom Hof/);
  const { token } = await site.json("/api/expert/authenticate", {
    json: { email: "lena@example.test", password: PASSWORD },
  });
  const [, download] = /href="(\/media\/\w+)"/.exec(await site.text("/de-DE/presentation-material", { token }));
  expect(await site.text(download, { token })).toContain("fixture");

  const basket = readFileSync(join(fixture, "basket.json"), "utf8");
  expect(parseBasket(basket)).toMatchObject(JSON.parse(basket).lines);
});
