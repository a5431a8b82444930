import { hash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Manifest } from "#domain/module/manifest.ts";
import { ConfigError, defaultExport, PACKAGE, PROJECT, readConfig } from "./assemble/config.ts";
import { localesFile, configuredLocales, marketsFile } from "./assemble/locales.ts";
import { messageFiles } from "./assemble/messages.ts";
import { migrationsIn } from "./assemble/migrations.ts";

// Puts a site together before it is built: writes `.offizin`, whose files list what the chosen modules bring. The core
// imports those as `#site/…`, and so names no module.

const OUTPUT = join(PACKAGE, ".offizin");
const THEME = join(PROJECT, "theme");

interface Module {
  name: string;
  folder: string;
  manifest: Manifest;
}

const readModule = async (folder: string): Promise<Module> => ({
  name: basename(folder),
  folder,
  manifest: await defaultExport(join(folder, "index.ts")),
});

async function chosenModules(names: string[], available: Module[]): Promise<Module[]> {
  const chosen: Module[] = [];
  for (const name of names) {
    const folder = name.startsWith(".") ? resolve(PROJECT, name) : join(PACKAGE, "modules", name);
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

function sourcesOf(all: Module[]): string[] {
  const folders = [
    ...["app", "domain", "worker", "cli"].map((name) => join(PACKAGE, name)),
    ...all.map((one) => one.folder),
  ];
  return folders.flatMap((cwd) =>
    globSync("**/*.{ts,tsx}", { cwd }).map((file) => readFileSync(join(cwd, file), "utf8")),
  );
}

/** The names of the generated files in a folder that some source imports. */
const importedNames = (sources: string[], folder: string) =>
  new Set(
    sources.flatMap((source) => source.match(new RegExp(`(?<=from "#site/${folder}/)[\\w.-]+(?=\\.ts")`, "g")) ?? []),
  );

/** A slot is a place that any module can fill, with a file of its name in `slots`. It exists if some file imports it. */
function slotsOf(modules: Module[], sources: string[]): [string, string][] {
  const names = importedNames(sources, "slots");
  const filled = Map.groupBy(filesIn(modules, "slots/*"), (file) => basename(file).replace(/(\.client)?\.tsx?$/, ""));
  for (const [name, [file]] of filled)
    if (!names.has(name))
      throw new ConfigError(`${file} fills no slot. These exist: ${[...names].toSorted().join(", ")}.`);
  return [...names].map((slot) => {
    const name = `slots/${slot}.ts`;
    return [name, (slot.endsWith(".server") ? lazyListOf : listOf)(name, filled.get(slot) ?? [])];
  });
}

/** A replaceable component exists if some file imports `#site/theme/NAME.ts`, and is replaced by the project's `theme/NAME.tsx`. */
function themeOf(sources: string[]): [string, string][] {
  const names = importedNames(sources, "theme");
  const given = new Map(
    globSync("*.{ts,tsx}", { cwd: THEME }).map((file) => [file.replace(/\.tsx?$/, ""), join(THEME, file)]),
  );
  for (const [name, file] of given)
    if (!names.has(name))
      throw new ConfigError(
        `${file} replaces nothing. These can be replaced: ${[...names].toSorted().join(", ")}. Put other files in a folder.`,
      );
  return [...names].map((name) => {
    const [generated, file] = [`theme/${name}.ts`, given.get(name)];
    return [generated, file ? `export { default } from ${specifier(generated, file)};` : "export default undefined;"];
  });
}

/** Those of switched-off modules too, so that every site has the same tables and takes any backup. */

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

/** The optional parts that the configuration leaves out, each described as a module that is switched off. */
function partsLeftOut(modules: Module[], without: string[] = []) {
  const parts = modules.flatMap(({ name, manifest: { optionalParts = {} } }) =>
    Object.entries(optionalParts).map(([part, { neededWhile = {} }]) => ({
      name: `${name}.${part}`,
      tables: {},
      neededWhile,
    })),
  );
  return without.map((name) => {
    const part = parts.find((one) => one.name === name);
    if (part) return part;
    throw new ConfigError(`"${name}" cannot be left out. These can: ${parts.map((one) => one.name).join(", ")}.`);
  });
}

const shortHash = (value: unknown) => hash("sha256", JSON.stringify(value)).slice(0, 8);

async function siteFiles(): Promise<Map<string, string>> {
  const manifests = new Set(
    [PACKAGE, PROJECT].flatMap((root) => globSync(resolve(root, "modules/*/index.ts")).toSorted()),
  );
  const available = await Promise.all([...manifests].map(dirname).map(readModule));
  const config = await readConfig();
  const locales = configuredLocales(config);
  const { OUR_MODULES } = (await import(pathToFileURL(join(PACKAGE, "modules/all.ts")).href)) as {
    OUR_MODULES: string[];
  };
  const isOurs = (folder: string) => dirname(folder) === join(PACKAGE, "modules");
  const projects = available.filter(({ folder }) => !isOurs(folder)).map(({ name }) => `./modules/${name}`);
  const modules = await chosenModules(config.modules ?? [...OUR_MODULES, ...projects], available);
  const switchedOff = available.filter(({ folder }) => !modules.some((one) => one.folder === folder));
  const all = [...modules, ...switchedOff];
  const sources = sourcesOf(all);
  const { ours = [], own = [] } = Object.groupBy(
    modules.map(({ folder }) => folder),
    (folder) => (isOurs(folder) ? "ours" : "own"),
  );
  const ownCode = (pattern: string) =>
    own.flatMap((cwd) =>
      globSync(pattern, { cwd })
        .toSorted()
        .map((file) => readFileSync(join(cwd, file), "utf8")),
    );
  const inProject = (paths: string[] = []) => paths.map((path) => resolve(PROJECT, path));
  const eachOf = (name: string, line: (from: string) => string) =>
    filesIn(modules, name).map((file) => line(specifier(name, file)));
  const described = ({ name, manifest: { tables = {}, neededWhile = {} } }: Module) => ({ name, tables, neededWhile });

  return new Map([
    ["modules.ts", manifestsOf(modules)],
    [
      "fingerprint.json",
      JSON.stringify({
        data: shortHash([modules.map(({ name }) => name), locales, ownCode("{types,extensions}.ts")]),
        views: shortHash([config, ownCode("**/*.ts")]),
      }),
    ],
    ["locales.ts", localesFile(locales)],
    ["markets.ts", marketsFile(locales, config)],
    [
      "content.json",
      JSON.stringify(inProject(config.content).flatMap((file) => JSON.parse(readFileSync(file, "utf8")))),
    ],
    [
      "theme.css",
      inProject(config.styles)
        .map((file) => `@import ${specifier("theme.css", file)} layer(theme);`)
        .join("\n"),
    ],
    ["folders.json", JSON.stringify(modules.map(({ folder }) => folder))],
    ["unused-fields.json", unusedFieldsOf(switchedOff)],
    ["switched-off.json", JSON.stringify([...switchedOff.map(described), ...partsLeftOut(modules, config.without)])],
    ["without.json", JSON.stringify(config.without ?? [])],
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
    [
      "migrations.json",
      migrationsIn([
        ...globSync(join(PACKAGE, "worker/platform/migrations/*.sql")),
        ...filesIn(all, "migrations/*.sql"),
      ]),
    ],
    ...messageFiles([PACKAGE, ...ours], [...own, THEME], locales.languages),
    ...themeOf(sources),
    ...slotsOf(modules, sources),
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
  process.exitCode = 1;
}
