import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFailed, onTestFinished, test } from "vitest";
import { MINUTE } from "#domain/time.ts";
import { OUR_MODULES } from "#modules/all.ts";
import { buildWith, runIn } from "../support/builds.js";
import { offizin, serve } from "../support/command.js";
import { crawl } from "../support/crawl.js";
import { scratchFolder, Site } from "../support/site.js";
import { PASSWORD } from "../support/templates.js";

const SLOW = { timeout: 4 * MINUTE };
const allBut = (...names) => OUR_MODULES.filter((name) => !names.includes(name));

/** Starts the demo, and follows every link that a visitor and an admin get. */
async function visited(program, data = scratchFolder()) {
  const running = await serve([], { program, data });
  onTestFailed(() =>
    console.error(
      running.output
        .split("\n")
        .filter((line) => line.includes('"error"'))
        .join("\n"),
      running.errors,
    ),
  );
  const site = Object.assign(new Site(), { urls: [running.url] });
  const { token } = await site.json("/api/users/authenticate", {
    json: { email: "admin@example.test", password: PASSWORD },
  });
  const start = await site.text("/de-DE/office", { token });
  const screens = [...new Set(start.match(/(?<=href=")\/de-DE\/[^"]+/g))].map((path) => path.replaceAll("&amp;", "&"));
  const failing = [];
  for (const path of screens) if ((await site.status(path, { token })) !== 200) failing.push(path);
  const { pages, broken } = await crawl(site, "de-DE");
  return { site, token, running, screens, paths: [...pages.keys()], broken: [...broken, ...failing] };
}

test("the core alone passes the type check, builds, serves and saves", SLOW, async () => {
  const { folder, program } = await buildWith([]);
  const tsconfig = { extends: "./tsconfig.json", include: ["app", "domain", "worker"] };
  writeFileSync(join(folder, "core.json"), JSON.stringify(tsconfig));
  expect(await runIn(folder, "tsc -p core.json")).toEqual({ code: 0, output: "" });
  expect(
    (
      await runIn(
        folder,
        "grep -rlE 'side-effect-management|nebenwirkung-melden|produkt-detail/:id' build/client/assets build/server",
      )
    ).output,
  ).toBe("");

  const { site, token, paths, screens, broken } = await visited(program);
  expect(broken).toEqual([]);
  expect(paths).toEqual(expect.arrayContaining(["/de-DE/ueber-uns", "/de-DE/impressum"]));
  expect(screens).toContain("/de-DE/page-management");
  expect(screens).not.toContain("/de-DE/product-management");
  expect(await site.status("/api/product/all")).toBe(404);
  await site.saveText("home-hero-header", "Nur der Kern", { token });
  expect(await site.text("/de-DE")).toContain("Nur der Kern");
});

test(
  "modules that are switched off leave the site whole and their data alone, and the doctor names what may not lie there",
  SLOW,
  async () => {
    const { program } = await buildWith(
      allBut("safety", "complaints", "bookings", "lexicon", "basket", "tracking-links", "translation"),
    );
    const data = scratchFolder();
    cpSync(join(inject("scratch"), "demo"), data, { recursive: true });
    const { site, token, running, paths, screens, broken } = await visited(program, data);
    expect(broken).toEqual([]);
    expect(paths).toContain("/de-DE/produkt-detail/aurelin");
    expect(
      [...paths, ...screens].filter((path) => /nebenwirkung|signatur-detail|cart|booking|side-effect/.test(path)),
    ).toEqual([]);
    const message = {
      salutation: "0",
      firstName: "Eva",
      lastName: "Probe",
      email: "eva@example.test",
      country: "DE",
      subject: "private",
      message: "Atemnot",
      terms: "on",
    };
    expect(await site.status("/de-DE/kontakt", { form: message })).toBe(200);
    expect(await site.text("/de-DE/inbox", { token })).toContain("Atemnot");

    // A page keeps the section, and a market the setting, of a module that is away.
    for (const path of ["/api/content/page/hautbalsam1", "/api/content/market/DE"]) {
      const { data: values } = await site.json(path, { token });
      const changed = {
        ...values,
        ...("title" in values ? { title: { "de-DE": "Neu" } } : { staffEmail: "neu@example.test" }),
      };
      expect((await site.ask(path, { token, method: "PUT", json: { data: changed } })).json).toHaveProperty("revision");
    }
    expect((await offizin(["doctor"], { program, data })).output).toMatch(
      /FAIL +Modules +safety is switched off while a medicine is published[^]*note +Modules +.* × trackingLink/,
    );
    running.signal("SIGTERM");
    await running.ended;

    const again = await new Site().start({ folder: data });
    onTestFinished(() => again.stop());
    expect((await again.item("market", "DE")).data).toMatchObject({ staffEmail: "neu@example.test", cart: true });
    expect(await again.text("/de-DE/hautbalsam1")).toContain("In den Warenkorb");
  },
);

test("a configuration that lacks a needed module is refused with the cause", async () => {
  await expect(buildWith(allBut("inbox"), "true")).rejects.toThrow('The module "professionals" needs "inbox"');
});

test("the linter refuses an import from the core into a module, into another module's insides, and in a circle", async () => {
  const { folder } = await buildWith(OUR_MODULES, "true");
  const files = {
    "worker/wrong.ts": ["#modules/safety/server.ts", "The core imports no module"],
    "modules/safety/core.ts": ["#worker/services/site.ts", 'through "offizin"'],
    "modules/safety/inside.ts": ["../inbox/services/inbox.ts", "Import another module through"],
    "modules/inbox/unlisted.ts": ["#modules/safety/server.ts", "under `needs`"],
    "modules/inbox/one.ts": ["./other.ts", "cycle"],
    "modules/inbox/other.ts": ["./one.ts", "cycle"],
  };
  for (const [file, [source]] of Object.entries(files))
    writeFileSync(join(folder, file), `import * as all from "${source}";\n\nexport const used = all;\n`);
  const { output } = await runIn(folder, `oxlint --format unix ${Object.keys(files).join(" ")}`);
  for (const [file, [, complaint]] of Object.entries(files))
    expect(
      output
        .split("\n")
        .filter((line) => line.startsWith(file))
        .join(),
      file,
    ).toContain(complaint);
});
