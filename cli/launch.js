#!/usr/bin/env node
// Gets a checkout or a project ready (Node, dependencies, build) and runs the command. It must work on an old Node with nothing installed.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { exit } from "./exit.js";

const PACKAGE = join(dirname(fileURLToPath(import.meta.url)), "..");
const IS_CHECKOUT = existsSync(join(PACKAGE, "vitest.config.ts"));

const args = process.argv.slice(2);
const [command = ""] = args;

/** A folder with a configuration of its own. Any other runs the site as the package has built it. */
const PROJECT = existsSync("offizin.config.ts") && resolve() !== PACKAGE && command !== "init" ? resolve() : undefined;

/** Node strips no types under node_modules, so a project builds in a copy of our source. */
const ROOT = PROJECT ? join(PROJECT, ".offizin") : PACKAGE;
const WINDOWS = process.platform === "win32";
const SOURCES = [
  "app",
  "domain",
  "entries",
  "modules",
  "messages",
  "worker",
  "cli",
  "demo",
  "public",
  "vite",
  "package.json",
  "tsconfig.json",
  "wrangler.toml",
  "vite.config.ts",
  "react-router.config.ts",
];
const PROJECT_SOURCES = ["offizin.config.ts", "theme", "modules", "content", "public", "package-lock.json"];
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "offizin");
const NEEDED = "Offizin needs Node 22.22 or later";

/** @param {string} message @returns {Promise<never>} */
function fail(message) {
  console.error(message);
  return exit(1);
}

async function findNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major >= 24 || (major === 22 && minor >= 22)) return process.execPath;

  const prefix = join(CACHE, "node-24");
  const node = WINDOWS ? join(prefix, "node.exe") : join(prefix, "bin", "node");
  if (existsSync(node)) return node;
  const manager = ["micromamba", "mamba", "conda"].find((name) => spawnSync(name, ["--version"]).status === 0);
  if (!manager) return fail(`${NEEDED}, and this is ${process.version}. Install Node 24 and try again.`);
  console.log(`${NEEDED}. Putting Node 24 from conda-forge in ${prefix} …`);
  spawnSync(
    manager,
    ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge", "nodejs=24"],
    { stdio: ["ignore", "ignore", "inherit"] },
  );
  return existsSync(node)
    ? node
    : fail(`${NEEDED}, and ${manager} could not install it. Install Node 24 and try again.`);
}

const node = await findNode();
const env = {
  ...process.env,
  PATH: [dirname(node), join(PACKAGE, "node_modules", ".bin"), join(PACKAGE, "..", ".bin"), process.env.PATH].join(
    delimiter,
  ),
  WRANGLER_SEND_METRICS: "false",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  OFFIZIN_LAUNCHED: "true",
  // Every command loads Wrangler, which is one very large file.
  NODE_COMPILE_CACHE: join(CACHE, "compiled"),
  ...(PROJECT && {
    OFFIZIN_PROJECT: PROJECT,
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --import=${pathToFileURL(join(ROOT, "cli/project/use-copy.js")).href}`,
  }),
};

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory()
    ? readdirSync(path)
        .toSorted()
        .flatMap((name) => filesUnder(join(path, name)))
    : [path];
}

/**
 * Does some work unless its inputs are the same as when it last succeeded.
 * @param {string} what @param {string} stamp @param {string[]} inputs @param {(what: string) => void | Promise<void>} work
 */
async function refresh(what, stamp, inputs, work) {
  const hash = createHash("sha256");
  for (const file of new Set(inputs.flatMap(filesUnder))) hash.update(file).update(readFileSync(file));
  const state = hash.digest("hex");
  if (existsSync(join(ROOT, stamp)) && readFileSync(join(ROOT, stamp), "utf8") === state) return;

  console.error(`${what} …`);
  await work(what);
  writeFileSync(join(ROOT, stamp), state);
}

/** @param {string[][]} commands @returns {(what: string) => Promise<void>} */
const running =
  (...commands) =>
  async (what) => {
    for (const [program = "", ...rest] of commands) {
      const { status, stdout, stderr } = spawnSync(program, rest, {
        cwd: ROOT,
        // Any other value would build with React's development code.
        env: { ...env, NODE_ENV: "production" },
        shell: WINDOWS,
        encoding: "utf8",
        maxBuffer: 1e8,
      });
      if (status !== 0) await fail(`${stdout}${stderr}\n${what} failed.`);
    }
  };

/** @param {string} project */
function copySource(project) {
  rmSync(ROOT, { recursive: true, force: true });
  mkdirSync(ROOT);
  for (const name of SOURCES) cpSync(join(PACKAGE, name), join(ROOT, name), { recursive: true });
  if (existsSync(join(project, "public"))) cpSync(join(project, "public"), join(ROOT, "public"), { recursive: true });
  // Those of our dependencies that npm has not put beside the project's.
  if (existsSync(join(PACKAGE, "node_modules")))
    symlinkSync(join(PACKAGE, "node_modules"), join(ROOT, "node_modules"), "junction");
}

// npm runs `prepare` after every install, ours below included.
if (command === "prepare" && (process.env.OFFIZIN_LAUNCHED || !IS_CHECKOUT)) process.exit(0);

const ours = SOURCES.map((name) => join(PACKAGE, name));

if (PROJECT)
  await refresh("Copying Offizin's source", ".copied", [...ours, join(PROJECT, "public")], () => copySource(PROJECT));
else if (IS_CHECKOUT && !(command === "prepare" && existsSync(join(ROOT, "node_modules", "vite"))))
  await refresh(
    "Installing dependencies",
    "node_modules/.installed",
    [join(ROOT, "package-lock.json")],
    running(["npm", "ci", "--include=dev", "--no-audit", "--no-fund"]),
  );

if (PROJECT || IS_CHECKOUT) {
  const inputs = [...ours, ...PROJECT_SOURCES.map((name) => join(PROJECT ?? PACKAGE, name))];
  const checks = PROJECT ? [["node", "cli/project/check-config.ts"]] : [];
  await refresh(
    "Putting the site together",
    ".offizin/.assembled",
    inputs,
    running(["node", "cli/assemble.ts"], ...checks),
  );
  if (command !== "dev")
    await refresh(
      "Building",
      "build/.built",
      inputs,
      running(["react-router", "build", "--logLevel", "warn"], ["vite", "build", "--config", "cli/vite.config.ts"]),
    );
}

if (command !== "prepare") {
  /** @type {Record<string, string | undefined>} */
  const scripts = PROJECT
    ? { test: "cli/project/test.ts", dev: "cli/dev.ts" }
    : IS_CHECKOUT
      ? { test: "cli/checkout/test.ts", dev: "cli/dev.ts", bench: "bench/main.ts" }
      : {};
  const script = scripts[command];
  const line = script ? [join(ROOT, script), ...args.slice(1)] : [join(ROOT, "build/cli/main.js"), ...args];
  // The channel lets the command notice when this process is killed, so that no server is left behind.
  const child = spawn(node, line, { env, stdio: ["inherit", "inherit", "inherit", "ipc"] });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
    process.on(signal, () => child.kill(signal));
  child.on("exit", (code) => process.exit(code ?? 1));
}
