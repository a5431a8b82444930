import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { adminLink } from "#cli/create-admin.ts";
import { prepareDeployment } from "#cli/deploy.ts";
import { writeConfig } from "#cli/remote/deployment.ts";
import { withArchive } from "#cli/restore.ts";
import { offizin } from "../support/command.js";
import { ADDRESS, scratchFolder, Site } from "../support/site.js";
import { PASSWORD } from "../support/templates.js";

/** The Worker with the variables that a deployment gets, on empty storage. */
async function deployed() {
  const config = writeConfig(scratchFolder(), { name: "site", address: ADDRESS, databaseId: "a", namespaceId: "b" });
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
  expect([code, errors, readdirSync(cwd)]).toEqual([0, "", []]);
  expect(output).toMatch(
    /d1 create offizin --jurisdiction eu[^]*r2 bucket create offizin --jurisdiction eu[^]*Total Upload[^]*env\.SITE_ADDRESS/,
  );
  expect(output).not.toContain("env.LOCAL");
});

test("a deployment holds visitors off until its first admin goes live, keeps no mail, and can be deployed again", async () => {
  const site = await deployed();
  await prepareDeployment(site.env);
  expect(await site.ask("/de-DE")).toMatchObject({
    status: 503,
    text: expect.stringMatching(/noindex[^]*Bald sind wir für Sie da/),
  });
  expect([
    await site.status("/api/texts/all"),
    await site.status("/_local/mail.json"),
    await site.text("/robots.txt"),
  ]).toEqual([503, 404, "User-agent: *\nDisallow: /\n"]);

  const path = (await adminLink(site.env, "chefin@example.org")).replace(ADDRESS, "");
  expect(await site.status(path)).toBe(200);
  const { token } = await site.json("/api/users/register", {
    json: { email: "chefin@example.org", password: PASSWORD, registrationLink: path.split("/").at(-1) },
  });
  await site.ask("/de-DE/launch", { token, form: { intent: "goLive" } });
  await prepareDeployment(site.env);
  expect(await site.status("/de-DE")).toBe(200);
  expect(await site.rows("select text, html, due_at from outbox")).toEqual([{ text: "", html: "", due_at: null }]);
});

test("a deployment from a backup has its content, but no demo account and no visitors yet", async () => {
  const local = await new Site().start();
  await local.stop();
  const archive = join(scratchFolder(), "site.tar.gz");
  await offizin(["backup", archive], { data: local.folder });

  const site = await deployed();
  await withArchive(archive, (load) => prepareDeployment(site.env, load));
  expect((await site.item("product", "aurelin")).published).toBe(1);
  expect([
    await site.rows("select email from staff union select email from professionals"),
    await site.status("/de-DE"),
  ]).toEqual([[], 503]);
});
