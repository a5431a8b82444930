import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright";
import { ROOT } from "../paths.ts";

export function run(command: string, ...args: string[]): void {
  console.log(`\n> ${[command, ...args].join(" ")}`);
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: "inherit", shell: process.platform === "win32" });
  if (status !== 0) process.exit(status ?? 1);
}

function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));
  return process.env.CHROMIUM || [...onPath, chromium.executablePath()].find(existsSync);
}

function installChromium(): void {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return run("playwright", "install", "chromium");
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-y", "-qq", "chromium");
}

export function ensureChromium(): string | undefined {
  if (!findChromium()) installChromium();
  return findChromium();
}
