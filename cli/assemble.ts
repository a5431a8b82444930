import { hash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isRecord } from "#domain/is-record.ts";
import { LANGUAGES } from "#domain/locales.ts";
import type { Config } from "#domain/module/config.ts";
import type { Manifest } from "#domain/module/manifest.ts";

// Puts a site together before it is built: writes `.offizin`, whose files list what the chosen modules bring. The core
// imports those as `#site/…`, and so names no module.

const PACKAGE = resolve(import.meta.dirname, "..");
const OUTPUT = resolve(".offizin");

interface Module {
  name: string;
  folder: string;
  manifest: Manifest;
}

class ConfigError extends Error {}

const defaultExport = async <Value>(file: string) =>
  ((await import(pathToFileURL(file).href)) as { default: Value }).default;

const readModule = async (folder: string): Promise<Module> => ({
  name: basename(folder),
  folder,
  manifest: await defaultExport(join(folder, "index.ts")),
});

async function chosenModules({ modules: names }: Config, available: Module[]): Promise<Module[]> {
  const chosen: Module[] = [];
  for (const name of names) {
    const folder = name.startsWith(".") ? resolve(name) : join(PACKAGE, "modules", name);
    if (!existsSync(join(folder, "index.ts")))
      throw new ConfigError(
        `There is no module "${name}". These exist: ${available.map((one) => one.name).join(", ")}.`,
      );
    const module = await readModule(folder);
    const isListed = (wanted: string) => chosen.some((one) => one.name === wanted);
    const missing = module.manifest.needs?.find((needed) => !isListed(needed));
    if (isListed(module.name)) throw new ConfigError(`Two modules are named "${module.name}".`);
    if (missing) throw new ConfigError(`The module "${name}" needs "${missing}". List that one before it.`);
    chosen.push(module);
  }
  return chosen;
}

/** As the generated file `from` imports it. */
const specifier = (from: string, file: string) =>
  JSON.stringify(relative(dirname(join(OUTPUT, from)), file).replaceAll("\\", "/"));

const filesIn = (modules: Module[], pattern: string) =>
  modules.flatMap(({ folder }) => globSync(pattern, { cwd: folder }).map((file) => join(folder, file)));

function listOf(name: string, files: string[], clause = ""): string {
  const imports = files.map((file, index) => `import ${clause}part${index} from ${specifier(name, file)};`);
  return `${imports.join("\n")}\nexport default [${files.map((_, index) => `part${index}`).join(", ")}] as const;`;
}

/** A function that imports the files, so that they load when first needed. */
function lazyListOf(name: string, files: string[]): string {
  const imports = files.map((file) => `import(${specifier(name, file)})`);
  return `export default async () => (await Promise.all<{ default: unknown }>([${imports.join(", ")}])).map((part) => part.default) as
    [${imports.map((one) => `typeof ${one}["default"]`).join(", ")}];`;
}

function manifestsOf(modules: Module[]): string {
  const merged = (part: string) => `{ ${modules.map((_, index) => `...part${index}.${part}`).join(", ")} }`;
  return `${listOf("modules.ts", filesIn(modules, "index.ts"))}
export const routes = ${merged("routes")};
export const permissions = ${merged("permissions")};
export const sections = ${merged("sections")};`;
}

/** A slot is a place that any module can fill, with a file of its name in `slots`. It exists if some file imports it. */
function slotsOf(modules: Module[], all: Module[]): [string, string][] {
  const folders = [
    ...["app", "domain", "worker", "cli"].map((name) => join(PACKAGE, name)),
    ...all.map((one) => one.folder),
  ];
  const sources = folders.flatMap((cwd) => globSync("**/*.{ts,tsx}", { cwd }).map((file) => join(cwd, file)));
  const names = new Set(
    sources.flatMap((file) => readFileSync(file, "utf8").match(/(?<=from "#site\/slots\/)[\w.-]+(?=\.ts")/g) ?? []),
  );
  const filled = Map.groupBy(filesIn(modules, "slots/*"), (file) => basename(file).replace(/(\.client)?\.tsx?$/, ""));
  for (const [name, [file]] of filled)
    if (!names.has(name))
      throw new ConfigError(`${file} fills no slot. These exist: ${[...names].toSorted().join(", ")}.`);
  return [...names].map((slot) => {
    const name = `slots/${slot}.ts`;
    return [name, (slot.endsWith(".server") ? lazyListOf : listOf)(name, filled.get(slot) ?? [])];
  });
}

function mergeInto(target: Record<string, unknown>, source: Record<string, unknown>): Record<string, unknown> {
  for (const [key, value] of Object.entries(source)) {
    const present = target[key];
    target[key] = isRecord(present) && isRecord(value) ? mergeInto(present, value) : value;
  }
  return target;
}

/** A later module's wording replaces an earlier one's. */
function messagesOf(modules: Module[], language: string): string {
  const files = [join(PACKAGE, "messages", `${language}.json`), ...filesIn(modules, `messages/${language}.json`)];
  return JSON.stringify(files.reduce((all, file) => mergeInto(all, JSON.parse(readFileSync(file, "utf8"))), {}));
}

/** Those of switched-off modules too, so that every site has the same tables and takes any backup. */
function migrationsOf(all: Module[]): string {
  const files = [...globSync(join(PACKAGE, "worker/platform/migrations/*.sql")), ...filesIn(all, "migrations/*.sql")];
  // D1 fails on a carriage return inside a trigger.
  const entries = files.map((file) => [basename(file), readFileSync(file, "utf8").replaceAll("\r\n", "\n")]);
  return JSON.stringify(Object.fromEntries(entries));
}

/** By type: the fields whose modules are switched off. */
function unusedFieldsOf(switchedOff: Module[]): string {
  const fields = switchedOff.flatMap(({ manifest: { addsFields = {}, routes = {} } }) => [
    ...Object.entries(addsFields).flatMap(([type, names]) => names.map((name) => ({ type, name }))),
    ...Object.values(routes).flatMap(({ ownAddress }) =>
      ownAddress ? { type: "addresses", name: ownAddress[0] } : [],
    ),
  ]);
  return JSON.stringify(fields);
}

async function siteFiles(): Promise<Map<string, string>> {
  const manifests = new Set([PACKAGE, "."].flatMap((root) => globSync(resolve(root, "modules/*/index.ts")).toSorted()));
  const available = await Promise.all([...manifests].map(dirname).map(readModule));
  const config = await defaultExport<Config>(resolve("offizin.config.ts"));
  const modules = await chosenModules(config, available);
  const switchedOff = available.filter(({ folder }) => !modules.some((one) => one.folder === folder));
  const all = [...modules, ...switchedOff];
  const eachOf = (name: string, line: (from: string) => string) =>
    filesIn(modules, name).map((file) => line(specifier(name, file)));
  const described = ({ name, manifest: { tables = {}, neededWhile = {} } }: Module) => ({ name, tables, neededWhile });

  return new Map([
    ["modules.ts", manifestsOf(modules)],
    ["fingerprint.json", JSON.stringify(hash("sha256", JSON.stringify(config)).slice(0, 8))],
    ["folders.json", JSON.stringify(modules.map(({ folder }) => folder))],
    ["unused-fields.json", unusedFieldsOf(switchedOff)],
    ["switched-off.json", JSON.stringify(switchedOff.map(described))],
    [
      "types.ts",
      [
        `export * from ${specifier("types.ts", join(PACKAGE, "domain/content-types/all.ts"))};`,
        ...eachOf("types.ts", (from) => `export * from ${from};`),
      ].join("\n"),
    ],
    ["extensions.ts", listOf("extensions.ts", filesIn(modules, "extensions.ts"), "* as ")],
    ["view.ts", listOf("view.ts", filesIn(modules, "view.ts"))],
    ...["pages.ts", "server.ts", "command.ts"].map((name) => [name, lazyListOf(name, filesIn(modules, name))] as const),
    ["styles.css", eachOf("styles.css", (from) => `@import ${from};`).join("\n")],
    ["migrations.json", migrationsOf(all)],
    ...LANGUAGES.map((language) => [`messages/${language}.json`, messagesOf(modules, language)] as const),
    ...slotsOf(modules, all),
  ]);
}

/** Leaves a file alone that has not changed, so that hot reload is not set off. */
function write(files: Map<string, string>): void {
  for (const name of globSync("**/*.*", { cwd: OUTPUT }))
    if (!files.has(name.replaceAll("\\", "/"))) rmSync(join(OUTPUT, name));
  for (const [name, text] of files) {
    const file = join(OUTPUT, name);
    mkdirSync(dirname(file), { recursive: true });
    if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
  }
}

try {
  write(await siteFiles());
} catch (error) {
  console.error(error instanceof ConfigError ? `offizin.config.ts: ${error.message}` : error);
  process.exit(1);
}
