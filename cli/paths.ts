import { findPackageJSON } from "node:module";
import { dirname, join, resolve } from "node:path";

/** The checkout, or the installed package. */
export const ROOT = dirname(findPackageJSON(import.meta.url) ?? "");
export const BUILT_CONFIG = join(ROOT, "build/server/wrangler.json");

export const dataFolder = (): string => resolve(process.env.OFFIZIN_DATA || ".data");
