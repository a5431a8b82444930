import { spawnSync } from "node:child_process";
import { chromium } from "playwright";
import { loadStructure } from "#demo/load.ts";
import { inLocale, pathTo } from "#domain/addresses/paths.ts";
import { TYPE_NAMES, contentType } from "#domain/content-types/index.ts";
import { isButton, textId } from "#domain/content-types/text.ts";
import { newSection } from "#domain/content/page-building.ts";
import { NEW_ITEM, editPath } from "#domain/content/screens.ts";
import { IMAGE_BLOCKS, SECTION_KINDS, blockIdsOf } from "#domain/content/sections.ts";
import { found } from "#domain/errors.ts";
import { DEFAULT_LOCALE, LOCALES, type Locale } from "#domain/locales.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import type { Env } from "#worker/platform/env.ts";
import { randomToken } from "#worker/platform/secrets.ts";
import type { Change } from "#worker/services/content/plan.ts";
import { write, writeAll } from "#worker/services/content/write.ts";
import { asSystem } from "#worker/services/context.ts";
import { adminLink } from "../create-admin.ts";
import { exit } from "../exit.js";
import { startRuntime } from "../local/runtime.ts";
import { migrate } from "../migrations.ts";
import { fromCommands } from "../module.ts";
import { inScratchFolder } from "../scratch.ts";
import { ensureChromium } from "../tools.ts";
import { faultsOfPage } from "./page-check.ts";

// A project's `npm test`: checks its types, and opens every template in every locale of a scratch site.

const showErrors = (line: string) => line.includes('"error"') && console.error(line);

const SECTIONS_PAGE = "all-sections";

/** A page with every kind of section, each with a text in each of its blocks. */
function allSections(): Change[] {
  let count = 0;
  const sections = SECTION_KINDS.map((kind) => newSection(kind, () => `s${count++}`));
  const texts = blockIdsOf("sections", sections).filter(
    (block) => !IMAGE_BLOCKS.some((name) => block.endsWith(`-${name}`)),
  );
  const page = { title: { [DEFAULT_LOCALE]: "Sections" }, path: SECTIONS_PAGE, sections };
  return [
    { type: "page", id: "sections", action: "publish", data: page },
    ...texts.map((frontendId): Change => ({
      type: "text",
      id: textId(frontendId, DEFAULT_LOCALE),
      action: "publish",
      data: { frontendId, content: `Sample ${count++}`, description: isButton(frontendId) ? "/" : "" },
    })),
  ];
}

async function fill(env: Env, samples: Change[]): Promise<void> {
  await migrate(env);
  await loadStructure(env, { live: true });
  const site = (await readSnapshot(env, ["site"])).setting("site");

  const opened: Change = { type: "site", id: "site", action: "publish", data: { ...site, activeLocales: LOCALES } };
  await asSystem(env, "test", async (context) => {
    await writeAll(context, [opened, ...allSections()]);
    for (const change of samples) await write(context, change);
  });
}

/** One address for each of the open routes that a locale's sitemap has. */
async function templatesIn(site: string, locale: Locale): Promise<string[]> {
  const sitemap = await (await fetch(`${site}/${locale}/sitemap.xml`)).text();
  const paths = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address = ""]) => new URL(address).pathname);
  return [...Map.groupBy(paths, (path) => path.split("/").slice(2, 3).join() + path.split("/").length).values()].map(
    ([first = ""]) => first,
  );
}

/** The screens that show a project's own menu entries, sections and fields to an admin. */
async function faultsForStaff(site: string, env: Env): Promise<string[]> {
  const account = { email: "admin@example.test", password: `A-${randomToken()}-1` };
  const registrationLink = (await adminLink(env, account.email)).split("/").at(-1);
  const body = JSON.stringify({ ...account, registrationLink });
  const registered = await fetch(`${site}/api/users/register`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  const { token } = (await registered.json()) as { token: string };

  const forms = TYPE_NAMES.filter((type) => !contentType(type).uploaded && !contentType(type).block).flatMap((type) => {
    const [id = NEW_ITEM] = Object.keys(contentType(type).fixed ?? {});
    return editPath({ type, id }, DEFAULT_LOCALE) ?? [];
  });
  const faults: string[] = [];
  for (const path of [pathTo("office/start", DEFAULT_LOCALE), inLocale(DEFAULT_LOCALE, SECTIONS_PAGE), ...forms]) {
    const answer = await fetch(site + path, { headers: { cookie: `staff_session=${token}` } });
    await answer.arrayBuffer();
    if (answer.status >= 500) faults.push(`${path}: It answers an admin with status ${answer.status}.`);
  }
  return faults;
}

async function faultsOfSite(folder: string): Promise<string[]> {
  const samples = await fromCommands("samples");
  const runtime = await startRuntime({ folder, ports: [0], address: "http://127.0.0.1", onLog: showErrors });
  const browser = await chromium.launch({ executablePath: ensureChromium() });
  try {
    await fill(
      runtime.env,
      samples.flatMap((one) => one.changes()),
    );
    const site = found(runtime.urls[0]);
    const required = Map.groupBy(
      samples.flatMap(({ shown }) => Object.entries(shown)),
      ([path]) => path,
    );
    const [page, faults] = [await browser.newPage({ reducedMotion: "reduce" }), [] as string[]];
    for (const locale of LOCALES) {
      const templates = await templatesIn(site, locale);
      const pages = new Map<string, string[]>(
        [...templates, inLocale(locale, SECTIONS_PAGE)].map((path) => [path, []]),
      );
      for (const [path, entries] of required)
        pages.set(
          inLocale(locale, path),
          entries.flatMap(([, texts]) => texts),
        );
      for (const [path, texts] of pages)
        faults.push(...(await faultsOfPage(page, site + path, texts)).map((fault) => `${path}: ${fault}`));
      console.log(`${locale}: ${pages.size} pages`);
    }
    return [...faults, ...(await faultsForStaff(site, runtime.env))];
  } finally {
    await Promise.all([browser.close(), runtime.stop()]);
  }
}

/** Our own source is checked with all our modules, and may name one that this site has switched off. */
function typeErrors(): string[] {
  const { stdout, error } = spawnSync("tsc", ["--pretty", "false"], {
    encoding: "utf8",
    shell: process.platform === "win32",
  });
  if (error) throw error;
  return stdout.split(/\n(?=\S)/).filter((message) => message.trim() && !message.startsWith(".offizin"));
}

const faults = [...typeErrors(), ...(await inScratchFolder(faultsOfSite))];
console.log(faults.length > 0 ? faults.join("\n") : "No faults.");
await exit(faults.length > 0 ? 1 : 0);
