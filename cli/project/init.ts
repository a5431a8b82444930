import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "../errors.ts";
import { ROOT } from "../paths.ts";

const json = (value: unknown) => `${JSON.stringify(value, undefined, 2)}\n`;

const readJson = <Value>(file: string) => JSON.parse(readFileSync(file, "utf8")) as Value;

/** Where npm got this package from: a tarball, a git URL or a registry. A checkout has no such note, and is packed into the project. */
function sourceOfPackage(project: string): string {
  const lockFile = join(ROOT, "../.package-lock.json");
  const lock = existsSync(lockFile)
    ? readJson<{ packages: Record<string, { resolved?: string }> }>(lockFile)
    : undefined;
  const resolved = lock?.packages[`node_modules/${basename(ROOT)}`]?.resolved;
  if (resolved)
    return resolved.startsWith("file:") ? `file:${resolve(ROOT, "../..", resolved.slice("file:".length))}` : resolved;

  const flags = ["--silent", "--ignore-scripts", "--pack-destination", project];
  return `file:${execFileSync("npm", ["pack", ...flags], { cwd: ROOT, encoding: "utf8", shell: process.platform === "win32" }).trim()}`;
}

const CONFIG = `import { defineConfig } from "offizin/config";

// node_modules/offizin/docs/own-project.md explains what can stand here.
export default defineConfig({
  styles: ["theme/site.css"],
});
`;

const STYLES = `/* These rules win over Offizin's own. Its tokens are in node_modules/offizin/app/ui/tokens.css. */
:root {
}
`;

function typeScriptConfig(): object {
  const { exports } = readJson<{ exports: Record<string, string> }>(join(ROOT, "package.json"));
  const paths = Object.entries(exports).map(([name, file]) => [
    `offizin${name.slice(1)}`,
    [`./.offizin${file.slice(1)}`],
  ]);
  return {
    extends: "./.offizin/tsconfig.json",
    include: ["offizin.config.ts", "theme", "modules", ".offizin/.offizin/**/*"],
    exclude: [],
    compilerOptions: { paths: Object.fromEntries(paths) },
  };
}

/** A folder may hold an existing site's data and `offizin.json`, which stay as they are. */
export function init(folder: string): void {
  const project = resolve(folder);
  const scripts = Object.fromEntries(["start", "dev", "test", "deploy"].map((name) => [name, `offizin ${name}`]));
  const files = {
    "offizin.config.ts": () => CONFIG,
    "theme/site.css": () => STYLES,
    "tsconfig.json": () => json(typeScriptConfig()),
    ".gitignore": () => "node_modules/\n.offizin/\n.data/\n",
    "package.json": () =>
      json({ private: true, type: "module", scripts, dependencies: { offizin: sourceOfPackage(project) } }),
  };
  const taken = Object.keys(files).filter((name) => existsSync(join(project, name)));
  if (taken.length > 0) throw new UsageError(`${project} has ${taken.join(", ")} already. Nothing was written.`);

  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), text());
  }
  console.log(`Wrote a project to ${project}. Run npm install there, and then npm start.`);
}
