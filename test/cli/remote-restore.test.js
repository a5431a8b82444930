import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { backup } from "#cli/backup.ts";
import { keepWayBack, withArchive } from "#cli/restore/restore.ts";
import { retryingReads } from "#cli/retries.ts";
import { rowsOf } from "#worker/platform/database.ts";
import { isRestoring } from "#worker/platform/restores.ts";
import { everythingIn } from "../support/command.js";
import { message, pdf } from "../support/samples.js";
import { scratchFolder, startSite } from "../support/site.js";

// What backup and restore do with a deployment, on local bindings that fail as remote ones do.

const site = startSite();

async function backedUp(env = site.env) {
  const file = join(scratchFolder(), "site.tar.gz");
  await backup(env, file, () => {});
  return file;
}

const filesWith = (methods) => ({
  ...Object.fromEntries(
    ["get", "put", "list", "delete"].map((name) => [name, (...given) => site.env.FILES[name](...given)]),
  ),
  ...methods,
});

/** The first batch that starts a kind of work loses its answer after the commit, and so do the first calls to R2. */
function failingOnce(kinds) {
  const due = new Set([...kinds, "get", "put", "list"]);
  const texts = [];
  async function losing(kind, work) {
    const answer = await work;
    if (due.delete(kind)) throw new Error("Network connection lost.");
    return answer;
  }
  const DB = {
    prepare: (text) => (texts.push(text), site.env.DB.prepare(text)),
    batch(statements) {
      const sent = texts.splice(0).slice(-statements.length).join("\n");
      return losing(
        kinds.find((kind) => sent.includes(kind)),
        site.env.DB.batch(statements),
      );
    },
  };
  const flaky = (name) => [name, (...given) => losing(name, site.env.FILES[name](...given))];
  const FILES = filesWith(Object.fromEntries(["get", "put", "list"].map(flaky)));
  return { env: retryingReads(site.envWith({ DB, FILES })), due };
}

test("a backup and a restore come through lost answers, and nothing is stored twice", async () => {
  await site.upload("a.pdf", pdf("eins"));
  await site.idle();
  const before = await everythingIn(site);
  const { env, due } = failingOnce([
    "max(rowid)",
    "create table restore_lock",
    "create table restore_done",
    '"restore_rows_revisions" (rowid',
  ]);
  const archive = await backedUp(env);
  await site.env.FILES.delete((await site.env.FILES.list()).objects[0].key);
  await site.saveText("home-hero-header", "Nach der Sicherung");

  await withArchive(archive, (load) => load(env, true));
  expect([...due]).toEqual([]);
  const after = await everythingIn(site);
  for (const name of ["revisions", "publications", ...Object.keys(before).filter((key) => key.includes("/"))])
    expect(after[name], name).toEqual(before[name]);
  expect(await site.stored.audit({ action: "restore backup" })).toHaveLength(1);
});

test("what SQLite refuses is not tried again", async () => {
  let tries = 0;
  const DB = {
    prepare: (text) => site.env.DB.prepare(text),
    batch: (statements) => (tries++, site.env.DB.batch(statements)),
  };
  await expect(rowsOf(retryingReads(site.envWith({ DB })), sql`select 1 from nowhere`)).rejects.toThrow("storageDown");
  expect(tries).toBe(1);
});

test("a restore uploads only the missing files, several at once, while forms still work", async () => {
  for (const name of ["a", "b", "c", "d"]) await site.upload(`${name}.pdf`, pdf(name));
  const archive = await backedUp();
  const missing = (await site.env.FILES.list()).objects.map(({ key }) => key).slice(0, 3);
  await site.env.FILES.delete(missing);

  const [uploads, allBegun] = [[], Promise.withResolvers()];
  async function put(key, bytes) {
    const upload = { key, isLocked: await isRestoring(site.env) };
    if (uploads.push(upload) === missing.length) allBegun.resolve();
    await allBegun.promise;
    upload.form = await site.status("/de-DE/kontakt", { form: message(`anna${uploads.indexOf(upload)}@example.test`) });
    return site.env.FILES.put(key, bytes);
  }
  await withArchive(archive, (load) => load(site.envWith({ FILES: filesWith({ put }) }), true));
  expect(new Set(uploads)).toEqual(new Set(missing.map((key) => ({ key, isLocked: false, form: 200 }))));
});

test("restoring the way back undoes a restore, and keeps a recall that came after it", async () => {
  const archive = await backedUp();
  await site.saveText("home-hero-header", "Nach der Sicherung");
  const { link } = (await site.upload("neu.pdf", pdf("neu"))).json;
  let wayBack;
  await withArchive(archive, (load, unpacked) =>
    load(site.env, false, {
      beforeLock: async () => (wayBack = await keepWayBack(site.env, unpacked, scratchFolder())),
    }),
  );
  await site.restart();
  expect(await site.text("/de-DE")).not.toContain("Nach der Sicherung");
  await site.publish("safetyNotice", "new", {
    product: "aurelin",
    markets: ["DE"],
    batches: ["A-1"],
    text: { "de-DE": "Rückruf danach" },
  });

  await withArchive(wayBack, (load) => load(site.env, false));
  await site.restart();
  expect(await site.text("/de-DE")).toContain("Nach der Sicherung");
  expect(await site.text(link)).toContain("neu");
  expect(await site.text("/de-DE/produkt-detail/aurelin")).toContain("Rückruf danach");
});
