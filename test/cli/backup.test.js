import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backup } from "#cli/backup.ts";
import { everythingIn, offizin } from "../support/command.js";
import { application, message, png, signUp } from "../support/samples.js";
import { scratchFolder, Site } from "../support/site.js";

test("backup, wipe and restore give back every row and file, and a truncated archive is refused", async () => {
  const site = await new Site().start();
  onTestFinished(() => site.stop());
  await site.upload("a.png", await png());
  await site.ask("/de-DE/expert-register", { form: application("lena@example.test") });
  await site.ask("/de-DE/kontakt", {
    form: message("anna@example.test", { message: "Zeile\u2028eins 🌿 \"'\\\n007" }),
  });
  await site.ask("/de-DE/newsletter", { form: signUp("anna@example.test") });
  await expect.poll(() => site.mails()).toHaveLength(3);
  const [before, version] = [await everythingIn(site), await site.stored.version()];
  await site.stop();

  const options = { data: site.folder };
  const [archive, cut] = ["site.tar.gz", "cut.tar.gz"].map((name) => join(scratchFolder(), name));
  expect(await offizin(["backup", archive], options)).toMatchObject({ code: 0 });
  expect(await offizin(["restore", archive], options)).toMatchObject({
    code: 1,
    errors: expect.stringContaining("--replace"),
  });
  rmSync(site.folder, { recursive: true });
  expect(await offizin(["restore", archive], options)).toMatchObject({ code: 0 });
  for (const missing of [100_000, 5]) {
    writeFileSync(cut, readFileSync(archive).subarray(0, -missing));
    expect(await offizin(["restore", cut, "--replace"], options)).toMatchObject({
      code: 1,
      errors: expect.stringContaining("Nothing was changed"),
    });
  }

  await site.start({ folder: site.folder });
  expect(await everythingIn(site)).toEqual({ ...before, audit: expect.arrayContaining(before.audit) });
  expect((await site.stored.audit.values("action")).slice(before.audit.length)).toEqual(["restore backup"]);
  expect(await site.stored.version()).not.toEqual(version);
  expect((await site.json("/api/occurrences?q=Weißdornhecke", { as: "admin" })).total).toBeGreaterThan(0);
});

test("a backup into a folder that is not there is refused before anything is read", async () => {
  const file = join(scratchFolder(), "missing", "a.tar.gz");
  await expect(backup({}, file, () => {})).rejects.toThrow("missing is no folder that can be written to");
});
