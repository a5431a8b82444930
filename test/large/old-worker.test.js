import { globSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { deployAround } from "#cli/deploy.ts";
import { startRuntime } from "#cli/local/runtime.ts";
import { MINUTE } from "#domain/time.ts";
import { buildCommit, hasCommit } from "../support/builds.js";
import { serve } from "../support/command.js";
import { message } from "../support/samples.js";
import { ADDRESS, scratchFolder, Site } from "../support/site.js";
import { PASSWORD } from "../support/templates.js";

const RELEASE_0_2 = "a6f41ba";
const [OLD, NEW] = [{ edge: 0 }, { edge: 1 }];

/** The demo as release 0.2 stores it, with that release's Worker on one edge and this one's on the other. */
async function bothWorkers() {
  const [{ folder: release, program }, folder] = [await buildCommit(RELEASE_0_2), scratchFolder()];
  const first = await serve([], { program, data: folder });
  first.signal("SIGTERM");
  await first.ended;

  const modulesRoot = join(release, "build/server");
  const files = new Set(["index.js", ...globSync("**/*.js", { cwd: modulesRoot })]);
  const modules = [...files].map((file) => ({ type: "ESModule", path: join(modulesRoot, file) }));
  const adapt = (worker, edge) => (edge === OLD.edge ? { ...worker, modulesRoot, modules } : worker);
  const runtime = await startRuntime({ folder, ports: [0, 0], address: ADDRESS, adapt });
  onTestFinished(() => runtime.stop());
  return Object.assign(new Site(), runtime);
}

test.runIf(await hasCommit(RELEASE_0_2))(
  "the Worker of release 0.2 serves through an upgrade and after a failed upload, and nothing that it has acknowledged is lost",
  { timeout: 4 * MINUTE },
  async () => {
    vi.spyOn(console, "log").mockImplementation(() => {});
    const site = await bothWorkers();
    const { token } = await site.json("/api/users/authenticate", {
      json: { email: "admin@example.test", password: PASSWORD },
    });
    const saveText = async (content, edge) =>
      (await site.saveText("home-hero-header", content, { token, ...edge })).status;
    const complain = (text) => site.ask("/de-DE/kontakt", { form: { ...message("eva@example.test"), message: text } });
    // Each locale is asked for once, so its caches are cold.
    const pagesOf = (locale, edge) =>
      Promise.all(
        ["", "/magazin-uebersicht", "/suche?q=arnika", "/therapeutensuche"].map(
          async (path) => (await site.status(`/${locale}${path}`, edge)) < 400,
        ),
      );
    const ALL_SERVED = [true, true, true, true];

    async function failingUpload() {
      expect(await pagesOf("de-DE", OLD)).toEqual(ALL_SERVED);
      expect(await saveText("Zu früh", OLD)).toBe(503);
      expect(await complain("Bleibt stehen")).toMatchObject({
        status: 503,
        text: expect.stringContaining("Bleibt stehen"),
      });
      throw new Error("The upload has failed");
    }
    await expect(deployAround(site.env, failingUpload)).rejects.toThrow("The upload has failed");

    expect(await pagesOf("de-AT", OLD)).toEqual(ALL_SERVED);
    expect(await saveText("Nach dem Fehlschlag", OLD)).toBe(200);
    expect((await complain("Seit der Einnahme habe ich Atemnot")).status).toBe(200);
    for (const screen of ["office", "inbox", "side-effect-management", "product-management", "outbox"])
      expect(await site.status(`/de-DE/${screen}`, { token, ...OLD }), screen).toBe(200);

    // What waits in release 0.2: a draft with a time, and a campaign that is approved and scheduled.
    const old = async (path, json, as = token, method = "POST") =>
      (await site.ask(`/api/${path}`, { token: as, method, json })).json;
    const read = (key, edge) => site.json(`/api/content/${key}`, { token, ...edge });
    const { token: approver } = await old("users/authenticate", { email: "approver@example.test", password: PASSWORD });
    await old("content/rules/DE", { data: { ...(await read("rules/DE")).data, signOff: true } }, token, "PUT");
    const { id: release } = await old("releases", { name: "Kampagne", publishAt: "2099-01-01T00:00:00Z" });
    await old(
      "texts",
      { frontendId: "home-hero-subheader", language: "de-DE", content: "Geplant", release },
      token,
      "PUT",
    );
    for (const [step, as] of [
      ["submit", token],
      ["approve", approver],
      ["publish", token],
    ])
      await old(`releases/${release}/${step}`, {}, as);
    const { data, revision } = await read("product/aurelin");
    const draft = { ...data, header: { "de-DE": "Im Entwurf" } };
    await site.ask("/de-DE/product-edit/aurelin", {
      token,
      form: { intent: "save", step: "draft", revision, data: JSON.stringify(draft), publishAt: "2098-05-01T08:00" },
    });

    await deployAround(site.env, async () => {
      expect(await pagesOf("de-CH", OLD)).toEqual(ALL_SERVED);
      expect(await pagesOf("de-CH", NEW)).toEqual(ALL_SERVED);
      expect(await saveText("Zu früh", OLD)).toBe(503);
    });

    expect(await site.text("/de-DE", NEW)).toContain("Nach dem Fehlschlag");
    expect(await site.text("/de-DE/side-effect-management?state=possible", { token, ...NEW })).toContain("Atemnot");
    expect(await site.json(`/api/releases/${release}`, { token, ...NEW })).toMatchObject({
      state: "scheduled",
      required: ["DE"],
      isChecked: true,
    });
    expect(await site.text("/de-DE/product-edit/aurelin", { token, ...NEW })).toMatch(/Im Entwurf[^]*2098-05-01T08:00/);
    expect(await saveText("Danach", NEW)).toBe(202);
  },
);
