import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { MINUTE } from "#domain/time.ts";
import { follow, press, retype, startBrowser, visit } from "../support/browser.js";
import { offizin, serve } from "../support/command.js";
import { expect as expectInPage } from "../support/expect.js";
import { Site } from "../support/site.js";
import { PASSWORD } from "../support/templates.js";

// The example, as an agency would have it: outside the checkout, installed from the packed tarball.

const site = new Site();
const open = startBrowser(site);
let project;

const inProject = (more) => ({ cwd: project, program: join(project, "node_modules/offizin/cli/launch.js"), ...more });

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "offizin-example-"));
  execFileSync(process.execPath, ["build/cli/main.js", "init", project]);
  cpSync("examples/maison-ombelle", project, { recursive: true });
  execFileSync("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline"], { cwd: project, stdio: "pipe" });
  return () => rmSync(project, { recursive: true });
}, 5 * MINUTE);

async function account(email) {
  const { output } = await offizin(["create-admin", email], inProject());
  const json = { email, password: PASSWORD, registrationLink: /\/register\/(\w+)/.exec(output)[1] };
  const { id } = await site.json("/api/users/register", { json });
  return { id, ...(await site.json("/api/users/authenticate", { json: { email, password: PASSWORD } })) };
}

test("its own `npm test` finds no fault", { timeout: 5 * MINUTE }, async () => {
  expect(await offizin(["test"], inProject())).toMatchObject({
    code: 0,
    output: expect.stringMatching(/nl-BE: \d\d pages\nNo faults/),
  });
});

test("an edit of its own section goes through sign-off to a Belgian visitor", { timeout: 5 * MINUTE }, async () => {
  const server = await serve([], inProject());
  Object.assign(site, { url: server.url, urls: [server.url] });
  const [editor, approver] = [await account("redaction@example.test"), await account("juriste@example.test")];
  await site.ask(`/fr-FR/user-management/${approver.id}`, {
    token: editor.token,
    form: { intent: "save", roles: "approver_be" },
  });
  const { data } = await site.json("/api/content/rules/BE", { token: editor.token });
  const rules = { token: editor.token, method: "PUT", json: { data: { ...data, signOff: true } } };
  expect((await site.ask("/api/content/rules/BE", rules)).status).toBe(200);
  const signedIn = async ({ token }, path) => {
    const page = await open("/fr-FR");
    await page.context().addCookies([{ name: "staff_session", value: token, url: site.url }]);
    await visit(page, path);
    return page;
  };

  const editing = await signedIn(editor, "/fr-FR");
  await press(editing, "Edit: home-saison-heading");
  await retype(editing, "Le temps des moissons");
  await press(editing, "Save");
  await follow(editing, /waits for approval/);
  await editing.waitForURL(/release-management/);
  const release = new URL(editing.url()).pathname;
  expect(await site.text("/fr-BE")).not.toContain("moissons");

  const approving = await signedIn(approver, release);
  await press(approving, "Approve");
  await expectInPage(approving.getByText("It is approved")).toBeVisible();
  await visit(editing, release);
  await press(editing, "Publish now");
  await expect.poll(() => site.text("/fr-BE")).toContain("moissons");

  const visitor = await open("/fr-BE");
  await expectInPage(visitor.locator("[data-season=summer]").getByRole("heading")).toHaveText("Le temps des moissons");
  await expectInPage(visitor.getByRole("banner")).toContainText("Livraison offerte en Belgique");
  await follow(visitor, "Huile du soir");
  await expectInPage(visitor.getByRole("article").first()).toContainText("39,00");
  server.signal("SIGTERM");
  await server.ended;
});

test("its own type and field are found, recorded and in the sitemap", { timeout: 5 * MINUTE }, async () => {
  const server = await serve([], inProject());
  Object.assign(site, { url: server.url, urls: [server.url] });
  const { token } = await account("archives@example.test");
  expect(await site.text("/fr-BE/suche?q=vaporisez")).toContain("/fr-BE/rituel/le-soir");
  expect(await site.text("/fr-BE/suche?q=immortelle")).toContain("Huile du soir");
  expect(await site.text("/fr-BE/produkt-detail/huile-du-soir")).toContain("<p>Immortelle et bois de cèdre</p>");
  expect(await site.text("/fr-BE/sitemap.xml")).toContain("/fr-BE/rituel/le-soir");
  expect(await site.text("/fr-FR/records?subject=ritual/le-soir", { token })).toContain("<li>Vaporisez");
  const placesOf = async (q) =>
    (await site.json(`/api/occurrences?q=${q}`, { token })).items.map(({ type, id }) => `${type}/${id}`);
  expect(await placesOf("vaporisez")).toContain("ritual/le-soir");
  expect(await placesOf("immortelle et bois")).toContain("product/huile-du-soir");
  expect((await site.json("/api/content/rules/BE", { token })).data.unitPrices).toBe(true);
  expect(await site.text("/fr-FR/magazine-management", { token })).not.toContain(">Issues<");
  server.signal("SIGTERM");
  await server.ended;
});

test.each([
  ['"fr-FR": {},', '"fr-fr": {},', '"fr-fr" is no locale'],
  ["theme/site.css", "theme/sight.css", "There is no file theme/sight.css"],
  ["unitPrices: true", "unitPrice: true", "markets.BE.rules.unitPrice: There is no such rule"],
  ["magazine.issues", "magazine.issue", '"magazine.issue" cannot be left out'],
  ["markets: {", 'defaultLocale: "de-DE", markets: {', "The default locale must be one of the locales"],
])("a configuration with %s as %s fails with its cause", async (right, wrong, cause) => {
  const file = join(project, "offizin.config.ts");
  const config = readFileSync(file, "utf8");
  writeFileSync(file, config.replace(right, wrong));
  const { code, errors } = await offizin(["doctor"], inProject()).finally(() => writeFileSync(file, config));
  expect(code).toBe(1);
  expect(errors).toContain(cause);
});
