import { readFileSync, readdirSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";

const FOLDER = join(dirname(findPackageJSON(import.meta.url) ?? ""), "demo");

export const readBytes = (path: string): Buffer => readFileSync(join(FOLDER, path));
export const readJson = <Value>(path: string): Value => JSON.parse(readBytes(path).toString()) as Value;

export function filesIn(folder: string): string[] {
  const entries = readdirSync(join(FOLDER, folder), { withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map(({ name }) => `${folder}/${name}`);
}
