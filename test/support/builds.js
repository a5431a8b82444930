import { execFile } from "node:child_process";
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "./workerd.js";

const PATH = [resolve("node_modules/.bin"), process.env.PATH].join(delimiter);

/** Runs a line of shell in a folder, and tells how it went. */
export const runIn = (cwd, line) =>
  promisify(execFile)("sh", ["-c", line], {
    cwd,
    env: { ...process.env, PATH, NODE_ENV: "production" },
    maxBuffer: 1e8,
  }).then(
    ({ stdout }) => ({ code: 0, output: stdout }),
    ({ code, stdout, stderr }) => ({ code, output: stdout + stderr }),
  );

async function build(folder, line) {
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  const { code, output } = await runIn(folder, line);
  if (code !== 0) throw new Error(output);
  return { folder, program: join(folder, "build/cli/main.js") };
}

const BUILD = "react-router build --logLevel warn && vite build --config cli/vite.config.ts";
const COPIED =
  "app cli demo domain entries messages modules public vite worker .oxlintrc.json package.json react-router.config.ts tsconfig.json vite.config.ts wrangler.toml";

/** A copy of this checkout with other modules. With `line` it runs that in place of the build. */
export function buildWith(modules, line = BUILD) {
  const folder = scratchFolder();
  for (const name of COPIED.split(" ")) cpSync(name, join(folder, name), { recursive: true });
  writeFileSync(join(folder, "offizin.config.ts"), `export default ${JSON.stringify({ modules })};`);
  return build(folder, `node cli/assemble.ts && ${line}`);
}

export const hasCommit = async (commit) => (await runIn(".", `git cat-file -e ${commit}`)).code === 0;

/** An earlier release, from the repository's history. */
export const buildCommit = (commit) =>
  build(scratchFolder(), `git -C "${resolve(".")}" archive ${commit} | tar -x && ${BUILD}`);
