#!/usr/bin/env node
// Gets a checkout ready (Node, dependencies, build) and runs the command. It must work on an old Node with nothing installed.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..");
const IS_CHECKOUT = existsSync(join(ROOT, "vite.config.ts"));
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
  "offizin.config.ts",
  "wrangler.toml",
  "vite.config.ts",
  "react-router.config.ts",
  "package-lock.json",
];
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "offizin");
const NEEDED = "Offizin needs Node 22.22 or later";

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function findNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major >= 24 || (major === 22 && minor >= 22)) return process.execPath;

  const prefix = join(CACHE, "node-24");
  const node = WINDOWS ? join(prefix, "node.exe") : join(prefix, "bin", "node");
  if (existsSync(node)) return node;
  const manager = ["micromamba", "mamba", "conda"].find((name) => spawnSync(name, ["--version"]).status === 0);
  if (!manager) fail(`${NEEDED}, and this is ${process.version}. Install Node 24 and try again.`);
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

const node = findNode();
const env = {
  ...process.env,
  PATH: [dirname(node), join(ROOT, "node_modules", ".bin"), process.env.PATH].join(delimiter),
  WRANGLER_SEND_METRICS: "false",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  OFFIZIN_LAUNCHED: "true",
  // Every command loads Wrangler, which is one very large file.
  NODE_COMPILE_CACHE: join(CACHE, "compiled"),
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
 * Runs commands unless their inputs are the same as when they last succeeded.
 * @param {string} what @param {string} stamp @param {string[]} inputs @param {string[][]} commands
 */
function refresh(what, stamp, inputs, commands) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((input) => filesUnder(join(ROOT, input))))
    hash.update(file).update(readFileSync(file));
  const state = hash.digest("hex");
  if (existsSync(join(ROOT, stamp)) && readFileSync(join(ROOT, stamp), "utf8") === state) return;

  console.error(`${what} …`);
  for (const [command = "", ...args] of commands) {
    const { status, stdout, stderr } = spawnSync(command, args, {
      cwd: ROOT,
      env,
      shell: WINDOWS,
      encoding: "utf8",
      maxBuffer: 1e8,
    });
    if (status !== 0) fail(`${stdout}${stderr}\n${what} failed.`);
  }
  writeFileSync(join(ROOT, stamp), state);
}

const args = process.argv.slice(2);
const [command] = args;
// npm runs `prepare` after every install, ours below included.
if (command === "prepare" && (process.env.OFFIZIN_LAUNCHED || !IS_CHECKOUT)) process.exit(0);

if (IS_CHECKOUT) {
  const isInstalling = command === "prepare" && existsSync(join(ROOT, "node_modules", "vite"));
  if (!isInstalling)
    refresh(
      "Installing dependencies",
      "node_modules/.installed",
      ["package-lock.json"],
      [["npm", "ci", "--include=dev", "--no-audit", "--no-fund"]],
    );
  refresh("Putting the site together", ".offizin/.assembled", SOURCES, [["node", "cli/assemble.ts"]]);
  if (command !== "dev")
    refresh("Building", "build/.built", SOURCES, [
      ["react-router", "build", "--logLevel", "warn"],
      ["vite", "build", "--config", "cli/vite.config.ts"],
    ]);
}

if (command !== "prepare") {
  /** @type {Record<string, string>} */
  const checkoutOnly = { test: "cli/checkout/test.ts", dev: "cli/checkout/dev.ts", bench: "bench/main.ts" };
  const script = IS_CHECKOUT && checkoutOnly[command ?? ""];
  const line = script ? [join(ROOT, script), ...args.slice(1)] : [join(ROOT, "build/cli/main.js"), ...args];
  // The channel lets the command notice when this process is killed, so that no server is left behind.
  const child = spawn(node, line, { env, stdio: ["inherit", "inherit", "inherit", "ipc"] });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
    process.on(signal, () => child.kill(signal));
  child.on("exit", (code) => process.exit(code ?? 1));
}
