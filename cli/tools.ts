import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright";
import { ROOT } from "./paths.ts";

export function run(command: string, ...args: string[]): void {
  console.log(`\n> ${[command, ...args].join(" ")}`);
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: "inherit", shell: process.platform === "win32" });
  if (status !== 0) process.exit(status ?? 1);
}

/** The headless shell comes first: it opens a page with little more than half the work. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser"];

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM || [...onPath, chromium.executablePath()].find(existsSync);
}

const mayUseApt = () => process.getuid?.() === 0 && existsSync("/etc/debian_version");

function aptInstall(...packages: string[]): void {
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages);
}

function installChromium(): void {
  if (mayUseApt()) aptInstall("chromium-headless-shell", "fonts-liberation");
  else run("playwright", "install", "chromium");
}

export function ensureChromium(): string | undefined {
  if (!findChromium()) installChromium();
  return findChromium();
}

const findTranslateToolkit = () =>
  ["python3", "/usr/bin/python3"].find(
    (python) => spawnSync(python, ["-c", "import translate.storage.xliff"]).status === 0,
  );

/** The Python that has translate-toolkit, which plays the agency's tool in the tests of XLIFF. */
export function ensureTranslateToolkit(): string | undefined {
  if (findTranslateToolkit()) return findTranslateToolkit();
  if (mayUseApt()) aptInstall("python3-translate");
  else run("python3", "-m", "pip", "install", "--user", "translate-toolkit");
  return findTranslateToolkit();
}

/** For the tests of the basket and the forms. Playwright drives only a Firefox of its own, so Puppeteer drives this one. */
export function ensureFirefox(): string | undefined {
  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "offizin", "firefox");
  const folders = [...(process.env.PATH ?? "").split(delimiter), join(prefix, "bin")];
  const find = () =>
    process.env.FIREFOX ||
    folders.flatMap((folder) => ["firefox", "firefox-esr"].map((name) => join(folder, name))).find(existsSync);
  if (find()) return find();
  if (mayUseApt()) aptInstall("firefox-esr");
  // It runs on the system's GTK, which a desktop has.
  else
    run(
      "micromamba",
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      prefix,
      "--override-channels",
      "--channel",
      "conda-forge",
      "firefox",
    );
  return find();
}
