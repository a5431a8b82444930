import manifests from "#site/modules.ts";
import type { Manifest } from "./manifest.ts";

export const MANIFESTS: readonly Manifest[] = manifests;

type Table = "menus" | "roles" | "marketRoles" | "tokenKinds" | "pageTemplates" | "blocks" | "tables";

/** One of the tables that every module can add to. */
export const fromManifests = <Name extends Table>(name: Name): NonNullable<Manifest[Name]> =>
  Object.assign({}, ...MANIFESTS.map((manifest) => manifest[name])) as NonNullable<Manifest[Name]>;
