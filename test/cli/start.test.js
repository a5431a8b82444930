import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { extract } from "tar";
import { expect, onTestFinished, test } from "vitest";
import { prepareData } from "#cli/local/first-start.ts";
import { requireLocalesOfContent } from "#cli/locales-in-use.ts";
import { freePort, offizin, serve } from "../support/command.js";
import { scratchFolder, Site } from "../support/site.js";
import { PASSWORD } from "../support/templates.js";

const post = (url, body, token) =>
  fetch(url, {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
  });

test("killing the server in a stream of saves loses none that was acknowledged", async () => {
  const data = scratchFolder();
  const first = await serve([], { data });
  expect(first.errors).not.toMatch(/error/i);
  const { token } = await (
    await post(`${first.url}/api/users/authenticate`, { email: "admin@example.test", password: PASSWORD })
  ).json();
  const acknowledged = [];
  const saveUntilKilled = async (writer) => {
    for (let count = 0; ; count++) {
      const frontendId = `stream-${writer}-${count}`;
      const answer = await post(`${first.url}/api/texts`, { frontendId, language: "de-DE", content: "x" }, token).catch(
        () => undefined,
      );
      if (!answer) return;
      if (answer.ok && acknowledged.push(frontendId) === 40) first.signal("SIGKILL");
    }
  };
  await Promise.all([1, 2, 3, 4].map(saveUntilKilled));

  const second = await serve(["--edges", "3"], { data });
  const kept = await (await fetch(`http://127.0.0.1:${second.port + 3}/api/texts/prefix/stream-`)).json();
  expect(acknowledged.length).toBeGreaterThanOrEqual(40);
  expect(kept.map(({ frontendId }) => frontendId)).toEqual(expect.arrayContaining(acknowledged));
});

test("the packed command serves an empty site from the current folder, explains a clash in one line, and stops cleanly", async () => {
  const cwd = scratchFolder();
  const installed = join(cwd, "node_modules/offizin");
  mkdirSync(installed, { recursive: true });
  const tarball = execFileSync("npm", ["pack", "--silent", "--pack-destination", cwd], { encoding: "utf8" }).trim();
  await extract({ file: join(cwd, tarball), cwd: installed, strip: 1 });
  for (const name of Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies)) {
    mkdirSync(dirname(join(cwd, "node_modules", name)), { recursive: true });
    symlinkSync(resolve("node_modules", name), join(cwd, "node_modules", name));
  }

  const options = { cwd, program: join(installed, "cli/launch.js") };
  const server = await serve(["--empty"], options);
  expect((await fetch(`${server.url}/de-DE/impressum`)).status).toBe(200);
  expect(await (await fetch(`${server.url}/api/product/all`)).json()).toEqual([]);
  expect(existsSync(join(cwd, ".data"))).toBe(true);
  expect(
    (await post(`${server.url}/api/users/authenticate`, { email: "admin@example.test", password: PASSWORD })).status,
  ).toBe(401);
  expect(await offizin(["start"], { data: scratchFolder(), port: server.port })).toMatchObject({
    code: 1,
    errors: expect.stringMatching(/^Port \d+ is in use.*\n$/),
  });
  expect(await offizin(["start"], { cwd, port: await freePort() })).toMatchObject({
    code: 1,
    errors: expect.stringMatching(/^Another Offizin is using .*\n$/),
  });

  const register = async (email, { output }) =>
    (
      await post(`${server.url}/api/users/register`, {
        email,
        password: PASSWORD,
        registrationLink: /\/register\/(\w+)/.exec(output)[1],
      })
    ).json();
  expect(await register("erste@example.org", server)).toMatchObject({ roles: ["Admin"] });
  const invited = await offizin(["create-admin", "chefin@example.org"], options);
  expect(await register("chefin@example.org", invited)).toMatchObject({ roles: ["Admin"] });
  expect(await offizin(["backup", "site.tar.gz"], options)).toMatchObject({
    code: 0,
    output: expect.stringContaining(`Wrote ${join(cwd, "site.tar.gz")}`),
  });
  expect(await offizin(["backup", "site.tar.gz"], options)).toMatchObject({
    code: 1,
    errors: expect.stringContaining("exists already"),
  });
  const { port } = JSON.parse(readFileSync(join(cwd, ".data/control.json"), "utf8"));
  expect((await post(`http://127.0.0.1:${port}`, ["createAdmin", "x@example.org"], "guessed")).status).toBe(401);
  server.signal("SIGTERM");
  expect(await server.ended).toMatchObject({ code: 0, errors: "" });

  expect(await offizin(["doctor"], options)).toMatchObject({
    code: 0,
    output: expect.stringMatching(/^ok +Migrations[^]*^ok +Bindings/m),
  });
});

test("a first start survives dropped connections, whether or not their statements were carried out", async () => {
  const site = await new Site().start({ folder: scratchFolder() });
  onTestFinished(() => site.stop());
  let isCommitted = false;
  const dropping = ["d1_migrations", "insert into revisions", "releases", "release_changes", '"staff"'];
  let meets;
  const DB = {
    prepare(text) {
      meets ||= /^insert/i.test(text) && text.includes(dropping[0]);
      return site.env.DB.prepare(text);
    },
    async batch(statements) {
      if (!meets) return site.env.DB.batch(statements);
      [meets, isCommitted] = [void dropping.shift(), !isCommitted];
      if (isCommitted) await site.env.DB.batch(statements);
      throw new TypeError("fetch failed");
    },
  };
  const [, password] = /Password: (.+)/.exec(await prepareData(site.envWith({ DB }), site.folder, false));
  expect(dropping).toEqual([]);
  expect(
    (await site.stored.releases.values("state", { isAutomatic: false })).filter((state) => state !== "published"),
  ).toEqual(["submitted"]);
  expect(await site.status("/api/users/authenticate", { json: { email: "admin@example.test", password } })).toBe(200);
  expect(await site.status("/de-DE/produkt-detail/aurelin")).toBe(200);
});

test.each([
  [["serve"], 'There is no command "serve"'],
  [["start", "--edges", "many"], "--edges must be a whole number"],
  [["start", "--fast"], "Unknown option"],
  [["backup"], "Name the archive"],
  [["backup", "a.tar.gz", "--remote"], "Run npx offizin deploy here first"],
  [["deploy", "--account", "Agentur", "--dry-run"], "--account takes the account's id"],
  [["deploy", "--domain", "https://a.example/", "--dry-run"], "--domain takes a host name"],
])("offizin %j says what to do", async (args, advice) => {
  const { code, errors } = await offizin(args, { cwd: scratchFolder() });
  expect(code).toBe(1);
  expect(errors.trim().split("\n")).toEqual([expect.stringContaining(advice)]);
});

test("a site whose published content has a locale that the configuration lacks is not started", async () => {
  const site = await new Site().start();
  const { data } = await site.item("page", "home");
  const title = { ...data.title, "nl-BE": "Start" };
  await site.stored.revisions.change({ type: "page", id: "home" }, { data: JSON.stringify({ ...data, title }) });
  await expect(requireLocalesOfContent(site.env).finally(() => site.stop())).rejects.toThrow(
    "Published content has nl-BE",
  );
});
