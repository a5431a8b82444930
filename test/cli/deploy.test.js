import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { migrationsIn } from "#cli/assemble/migrations.ts";
import { adminLink } from "#cli/create-admin.ts";
import { deployAround, followMove } from "#cli/deploy.ts";
import { doctor } from "#cli/doctor.ts";
import { writeConfig } from "#cli/remote/deployment.ts";
import { withArchive } from "#cli/restore/restore.ts";
import { HOUR } from "#domain/time.ts";
import { offizin } from "../support/command.js";
import { releasesOf } from "../support/releases.js";
import { ADDRESS, scratchFolder, Site } from "../support/site.js";
import { forgetLastMigration } from "../support/states.js";
import { PASSWORD } from "../support/templates.js";

/** The Worker with the variables that a deployment gets, on empty storage. */
async function deployed(more) {
  const config = writeConfig(scratchFolder(), {
    name: "site",
    address: ADDRESS,
    databaseId: "a",
    namespaceId: "b",
    ...more,
  });
  const site = await new Site().start({
    folder: scratchFolder(),
    bindings: JSON.parse(readFileSync(config, "utf8")).vars,
  });
  onTestFinished(() => site.stop());
  return site;
}

test("a dry run shows the plan, has Wrangler check the upload, and leaves nothing behind", async () => {
  const cwd = scratchFolder();
  const { code, output, errors } = await offizin(
    ["deploy", "--domain", "www.example.org", "--admin", "chefin@example.org", "--dry-run"],
    { cwd },
  );
  expect(code).toBe(0);
  expect(errors).toBe("");
  expect(readdirSync(cwd)).toEqual([]);
  expect(output).toMatch(
    /d1 create offizin --jurisdiction eu[^]*r2 bucket create offizin --jurisdiction eu[^]*Total Upload[^]*env\.SITE_ADDRESS/,
  );
  expect(output).not.toContain("env.LOCAL");
});

test("a deployment holds visitors off until its first admin goes live, keeps no mail, and can be deployed again", async () => {
  const site = await deployed();
  await deployAround(site.env, async () => {});
  expect(await site.ask("/de-DE")).toMatchObject({
    status: 503,
    text: expect.stringMatching(/noindex[^]*Bald sind wir für Sie da/),
  });
  expect(await site.status("/api/texts/all")).toBe(503);
  expect(await site.status("/_local/mail.json")).toBe(404);
  expect(await site.text("/robots.txt")).toBe("User-agent: *\nDisallow: /\n");

  const path = (await adminLink(site.env, "chefin@example.org")).replace(ADDRESS, "");
  expect(await site.status(path)).toBe(200);
  const { token } = await site.json("/api/users/register", {
    json: { email: "chefin@example.org", password: PASSWORD, registrationLink: path.split("/").at(-1) },
  });
  const goLive = () => site.status("/de-DE/launch", { token, form: { intent: "goLive" } });
  await goLive();
  expect(await site.status("/de-DE"), "without a second factor").toBe(503);
  await site.stored.staff.change({}, { totpStep: 1 });
  await goLive();
  await deployAround(site.env, async () => {});
  expect(await site.status("/de-DE")).toBe(200);
  expect(await site.stored.mails()).toMatchObject([{ text: "", html: "", dueAt: null }]);
});

test("a deployment from a backup has its content, but no demo account and no visitors yet, under sign-off and if cut off too", async () => {
  const local = await new Site().start();
  await releasesOf(local).requireSignOff("DE");
  await local.stop();
  const archive = join(scratchFolder(), "site.tar.gz");
  await offizin(["backup", archive], { data: local.folder });

  const site = await deployed();
  await withArchive(archive, async (load) => {
    const cutOff = (...given) => load(...given).then(() => Promise.reject(new Error("Cut off")));
    await expect(deployAround(site.env, async () => {}, cutOff)).rejects.toThrow("Cut off");
    await deployAround(site.env, async () => {}, load);
  });
  expect((await site.item("product", "aurelin")).published).toBe(1);
  expect(await site.stored.staff()).toEqual([]);
  expect(await site.stored.professionals()).toEqual([]);
  expect(await site.status("/de-DE")).toBe(503);
});

test.each([
  ["plain http", "www.site.test"],
  ["a host that it has left", "staging.site.test"],
])("a deployment answers %s with a redirect to its own address", async (_, host) => {
  const site = await deployed();
  const { statusCode, headers } = await new Promise((resolve) => {
    get(`${site.url}/de-DE/suche?q=a%20b`, { headers: { host } }, (answer) => resolve(answer.resume()));
  });
  expect(statusCode).toBe(301);
  expect(headers.location).toEqual(`${ADDRESS}/de-DE/suche?q=a%20b`);
});

test("a site that is open is indexed at its own domain alone, and that follows a move", async () => {
  const site = await deployed({ address: "https://staging.site.test" });
  await deployAround(site.env, async () => {});
  await site.addStaff("admin", "Admin");
  await site.stored.staff.change({}, { totpStep: 1 });
  async function indexingWith(settings) {
    await site.publish("site", "site", (data) => Object.assign(data, settings));
    const [page, robots] = [await site.text("/de-DE"), await site.text("/robots.txt")];
    return { page: !page.includes("noindex"), robots: robots.includes("Sitemap:") };
  }
  expect(await indexingWith({ live: true })).toEqual({ page: false, robots: false });
  expect(await indexingWith({ ownDomain: "www.site.test" })).toEqual({ page: false, robots: false });
  expect(await indexingWith({ ownDomain: "staging.site.test" })).toEqual({ page: true, robots: true });

  await followMove(site.env, { domain: "www.site.test", formerHosts: ["staging.site.test"] });
  expect((await site.item("site", "site")).data.ownDomain).toBe("www.site.test");
});

test("migrations from a Windows checkout are sent with LF", () => {
  const file = join(scratchFolder(), "0100_trigger.sql");
  writeFileSync(file, "BEGIN\r\n  select 1;\r\nEND;\r\n");
  expect(JSON.parse(migrationsIn([file]))).toEqual({ "0100_trigger.sql": "BEGIN\n  select 1;\nEND;\n" });
});

test("admins are told once when cron has stopped, and the doctor names each fault with its remedy", async () => {
  const site = await deployed();
  await deployAround(site.env, async () => {});
  await site.addStaff("chefin", "Admin");
  await site.stored.staff.change({}, { totpStep: 1 });
  async function examine() {
    const lines = [];
    await doctor(site.env, "", (line) => lines.push(line)).catch(({ message }) => lines.push(message));
    return lines.join("\n");
  }

  await site.stored.health.change({}, { at: Date.now() - HOUR });
  await site.status("/de-DE");
  const alerts = async () =>
    (await site.stored.mails()).filter(({ subject }) => subject.includes("Hintergrundaufgaben"));
  await expect.poll(alerts).toMatchObject([{ recipient: "chefin@example.test", dueAt: null }]);
  await site.stop();
  await site.start({ folder: site.folder, bindings: { SITE_ADDRESS: ADDRESS } });
  await site.status("/de-DE");
  expect(await examine()).toMatch(
    /^FAIL +Cron .*\n +→ Run npx offizin deploy[^]*^FAIL +Mail .*placeholder[^]*^2 to mend/m,
  );

  await site.publish("market", "DE", (data) => (data.docCheck.clientId = "123"), { as: "chefin" });
  await site.publish("brand", "brand", (data) => (data.sender = "post@site.test"), { as: "chefin" });
  await site.runCron();
  expect(await examine()).toMatch(
    /^ok +Bindings.*\nFAIL +Secrets +DOCCHECK_SECRET_DE .*\n +→ .*--remote[^]*^ok +Cron.*\nok +Mail[^]*^1 to mend/m,
  );
  expect(await alerts()).toHaveLength(1);
  await forgetLastMigration(site);
  expect(await examine()).toMatch(/^FAIL +Migrations +Not applied: \d+_[\w.-]+\.sql/);
});
