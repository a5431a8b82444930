import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { extract } from "tar";
import { expect, test } from "vitest";
import { freePort, offizin, serve } from "../support/command.js";
import { scratchFolder } from "../support/site.js";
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
  expect([
    (await fetch(`${server.url}/de-DE/impressum`)).status,
    await (await fetch(`${server.url}/api/product/all`)).json(),
    existsSync(join(cwd, ".data")),
  ]).toEqual([200, [], true]);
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
  server.signal("SIGTERM");
  expect(await server.ended).toMatchObject({ code: 0, errors: "" });

  const { output } = await offizin(["create-admin", "chefin@example.org"], options);
  const again = await serve([], options);
  const registered = await post(`${again.url}/api/users/register`, {
    email: "chefin@example.org",
    password: PASSWORD,
    registrationLink: output.trim().split("/").at(-1),
  });
  expect(await registered.json()).toMatchObject({ roles: ["Admin"] });
});

test.each([
  [["serve"], 'There is no command "serve"'],
  [["start", "--edges", "many"], "--edges must be a whole number"],
  [["start", "--fast"], "Unknown option"],
  [["backup"], "Name the archive"],
  [["backup", "a.tar.gz", "--remote"], "Run offizin deploy here first"],
  [["deploy", "--domain", "https://a.example/", "--dry-run"], "--domain takes a host name"],
])("offizin %j says what to do", async (args, advice) => {
  const { code, errors } = await offizin(args, { cwd: scratchFolder() });
  expect([code, errors.trim().split("\n")]).toEqual([1, [expect.stringContaining(advice)]]);
});
