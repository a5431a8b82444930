import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { backup } from "#cli/backup.ts";
import { announce, withArchive } from "#cli/restore/restore.ts";
import { DAY, HOUR, SECOND, wallClock } from "#domain/time.ts";
import { registerOf } from "#modules/safety/test/register.js";
import { everythingIn, launch } from "../support/command.js";
import { message, pdf, png } from "../support/samples.js";
import { scratchFolder, Site, startSite } from "../support/site.js";
import { expireRestoreLock, leftOfRestore } from "../support/states.js";
import { PASSWORD } from "../support/templates.js";

const site = startSite();
const ARCHIVE = "test/fixtures/0.1/site.tar.gz";

/** A file and a text that the archive lacks. */
async function addToSite(target = site) {
  await target.upload("a.png", await png());
  await target.saveText("home-hero-header", "Der alte Stand");
}

/** Begins a restore that stands still before the batch which would swap the data, until it is let go. */
async function pausedRestore() {
  const [reached, gate] = [Promise.withResolvers(), Promise.withResolvers()];
  let isSwap = false;
  const DB = {
    prepare(text) {
      isSwap ||= text.startsWith("drop view");
      return site.env.DB.prepare(text);
    },
    async batch(statements) {
      if (isSwap) await (reached.resolve(), gate.promise);
      return site.env.DB.batch(statements);
    },
  };
  const ended = withArchive(ARCHIVE, (load) => load(site.envWith({ DB }), true));
  await Promise.race([reached.promise, ended]);
  return () => (gate.resolve(), ended);
}

const keysIn = async () => (await site.env.FILES.list()).objects.map(({ key }) => key);

test("during a restore visitors get the old site, while writes, cron, backups and a second restore wait", async () => {
  await addToSite();
  const oldFiles = await keysIn();
  const finish = await pausedRestore();

  expect(await site.text("/api/texts/prefix/home-hero-header")).toContain("Der alte Stand");
  expect(await site.status("/de-DE/produkt-detail/aurelin")).toBe(200);
  expect(await site.saveText("a", "b")).toMatchObject({
    status: 503,
    text: expect.stringContaining("restored from a backup"),
  });
  expect(await site.status("/de-DE/kontakt", { form: message("anna@example.test") })).toBe(503);
  const calls = await site.callsDuring(() => site.runCron());
  expect(calls.filter(({ detail }) => !/^(select|pragma) .*restore_lock/.test(detail))).toEqual([]);
  await expect(backup(site.env, join(scratchFolder(), "a.tar.gz"), () => {})).rejects.toThrow("Back the site up once");
  await expect(withArchive(ARCHIVE, (load) => load(site.env, true))).rejects.toThrow(
    "A restore or an upgrade is under way",
  );

  await finish();
  await expect.poll(() => site.text("/de-DE")).toContain("Grüße vom Hof");
  expect(await site.status("/de-DE/kontakt", { form: message("anna@example.test") })).toBe(200);

  // Time Travel can bring the old rows back for 30 days, and their files must be there.
  await site.runCron(Date.now() + 29 * DAY);
  expect(await keysIn()).toEqual(expect.arrayContaining(oldFiles));
  await site.runCron(Date.now() + 31 * DAY);
  expect(await keysIn()).not.toEqual(expect.arrayContaining(oldFiles));
  expect(await leftOfRestore(site)).toEqual([]);
});

test("whoever has unsubscribed since the backup stays unsubscribed", async () => {
  const restore = () => withArchive(ARCHIVE, (load) => load(site.env, false));
  await restore();
  await site.ask("/de-DE/subscribers", { as: "admin", form: { intent: "unsubscribe", email: "lena@example.test" } });
  await restore();
  expect(await site.stored.subscribers.values("email")).toEqual(["anna@example.test"]);
});

test("a restore that has stopped renewing its lock is cleared away, and cannot go on", async () => {
  await addToSite();
  await site.runCron();
  const before = await everythingIn(site);
  const finish = await pausedRestore();

  await expireRestoreLock(site);
  await site.runCron();
  await expect(finish()).rejects.toThrow("storageDown");
  // Its uploads stay for a day, for another try.
  await site.runCron(Date.now() + DAY + HOUR);
  expect({ ...(await everythingIn(site)), counters: [] }).toEqual({ ...before, counters: [] });
  expect((await site.saveText("a", "b")).status).toBeLessThan(300);
});

test("a killed restore or backup leaves the old site, and nothing in the temp folder", async () => {
  const own = await new Site().start();
  onTestFinished(() => own.stop());
  await addToSite(own);
  const before = await everythingIn(own);
  await own.stop();
  const [temp, archives] = [join(scratchFolder(), "temp"), scratchFolder()];
  mkdirSync(temp);
  const options = { data: own.folder, variables: { TMPDIR: temp } };
  const ours = () => readdirSync(temp).filter((name) => name.startsWith("offizin"));

  for (const [args, step] of [
    [["restore", ARCHIVE, "--replace"], "Writing the database"],
    [["backup", join(archives, "site.tar.gz")], "Reading the database"],
  ]) {
    const run = launch(args, options);
    await expect.poll(() => run.output, { timeout: 60_000, interval: 5 }).toContain(step);
    expect(ours()).toHaveLength(1);
    run.signal("SIGKILL");
    await expect.poll(ours).toEqual([]);
    expect(run.output.includes("A restore was interrupted")).toBe(args[0] === "backup");
  }

  await own.start({ folder: own.folder });
  expect(await everythingIn(own)).toEqual(before);
  expect(readdirSync(archives)).toEqual([]);
});

/** Restores an archive into a running site, and tells what the command printed. */
async function restoreInto(file) {
  const print = vi.spyOn(console, "log").mockImplementation(() => {});
  await withArchive(file, async (load, archive) => {
    await announce(site.env, archive);
    await load(site.env, false);
  });
  const printed = print.mock.calls.join("\n");
  print.mockRestore();
  await site.passTime(5 * SECOND);
  return printed;
}

test("a restore rolls content back, and undoes no recall, report, erasure or change of access", async () => {
  const [{ write, report, listed }, archive] = [registerOf(site), join(scratchFolder(), "site.tar.gz")];
  const office = (path, form) => site.ask(`/de-DE/${path}`, { as: "admin", form });
  const [token] = /offizin_\w+/.exec(
    (await office("token-management", { intent: "create", name: "PIM", role: "view_only" })).text,
  );
  await site.faults({ mail: { down: true } });
  await write("Guten Tag", { proof: pdf("Evas Brief") });
  await site.idle();
  await backup(site.env, archive, () => {});
  await site.faults({});
  await site.runCron(Date.now() + HOUR);

  const between = wallClock(Date.now(), "Europe/Berlin");
  await site.saveText("footer-disclaimer", "Nach der Sicherung");
  await site.publish("product", "aurelin", ({ header }) => (header["de-DE"] = "Nach der Sicherung"));
  const { link } = (await site.upload("rueckruf.pdf", pdf("Rückruf"))).json;
  const notice = {
    product: "aurelin",
    markets: ["DE"],
    text: { "de-DE": "Zurückbringen" },
    stopOrders: true,
    file: link,
  };
  await site.publish("safetyNotice", "new", notice);
  const reference = await report({ reaction: "Atemnot" });
  await write("Eine Frage", { email: "neu@example.test", proof: pdf("Neuer Brief") });
  await office("personal-data", { email: "eva@example.test" });
  await office(`expert-management/${await site.accountId("pharmacist")}`, { intent: "decide", decision: "suspend" });
  await office(`user-management/${await site.accountId("viewer")}`, {
    intent: "save",
    roles: "view_only",
    disabled: "on",
  });
  await office("token-management", { intent: "revoke", id: (await site.stored.apiTokens.one()).id });
  const password = "Ein-neues-Passwort-7";
  await site.ask("/de-DE/fachkreis-profil", {
    as: "professional",
    form: { intent: "password", currentPassword: PASSWORD, password, repeatPassword: password },
  });
  await site.idle();
  const [staff, log] = [await site.stored.staff(), await site.stored.audit.values("action")];

  const printed = await restoreInto(archive);
  expect(printed).toMatch(
    /rolls back:\n {2}Medicine Aurelin.*\n {2}text footer-disclaimer[^]*Kept[^]*Safety notices in force: 1/,
  );
  const page = await site.text("/de-DE/produkt-detail/aurelin");
  expect(page).not.toContain("Nach der Sicherung");
  expect(page).toContain("Zurückbringen");
  expect(await site.text(link)).toContain("Rückruf");
  expect(await listed()).toEqual([reference]);
  const [{ id, email }, ...others] = await site.stored.messages();
  expect({ email, others }).toEqual({ email: "neu@example.test", others: [] });
  expect(await site.text(`/api/inbox/attachment/${id}`, { as: "admin" })).toContain("Neuer Brief");
  expect(JSON.stringify(await everythingIn(site))).not.toContain(btoa(await pdf("Evas Brief").text()));
  expect(await site.stored.professionals.one({ email: "pharmacist@example.test" })).toMatchObject({
    state: "suspended",
  });
  expect(await site.stored.staff()).toEqual(staff);
  expect(staff.filter(({ disabled }) => disabled)).toHaveLength(1);
  expect(await site.status("/api/content/product", { token })).toBe(401);
  expect(
    await site.status("/api/expert/authenticate", { json: { email: "professional@example.test", password } }),
  ).toBe(200);
  expect(await site.stored.audit.values("action")).toEqual([...log, "restore backup"]);
  const calls = await site.callsDuring(() => site.runCron(Date.now() + 2 * HOUR));
  expect(calls.filter(({ binding }) => binding === "mail")).toEqual([]);

  expect(await site.text(`/en-EN/records?subject=product/aurelin&at=${between}`, { as: "admin" })).toContain(
    "The history for this moment is lost",
  );
  await site.publish("product", "aurelin", ({ header }) => (header["de-DE"] = "Wieder beschreibbar"));
});

test("another site's archive keeps nothing of this one, and the command says so", async () => {
  await registerOf(site).report({ reaction: "Nur hier" });
  expect(await restoreInto(ARCHIVE)).toContain("of another site, so nothing of this one was kept");
  expect(JSON.stringify(await site.stored.reports())).not.toContain("Nur hier");
  expect(await site.stored.staff.values("email")).not.toContain("viewer@example.test");
});
