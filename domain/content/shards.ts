import { pathOf } from "../addresses/links.ts";
import { isWildcard, localeInPath, redirectKey } from "../addresses/redirects.ts";
import type { TypeName } from "../content-types/index.ts";

/** A stable number below `count` for a text (FNV-1a). Stored rows depend on it, so a change needs a new `DERIVED_FORMAT`. */
export function shardOf(text: string, count: number): number {
  let hash = 0x81_1c_9d_c5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01_00_01_93);
  return (hash >>> 8) % count;
}

export const MEDIA_SHARDS = 16;

export const mediaShard = (id: string): number => shardOf(id, MEDIA_SHARDS);
/** Pictures with a credit have shards of their own, so the content version alone tells whether a site has any. */
export const creditedShard = (shard: number): string => `credited-${shard}`;

/**
 * All rules for one path share a shard. Only a path with a locale can be a page of the site, so a site without such
 * rules has none of those shards, and its pages look nothing up.
 */
export function redirectShard(address: string): string {
  const path = redirectKey(pathOf(address));
  return `${localeInPath(path) ? "page" : "old"}-${shardOf(path, 64)}`;
}

/** Rules with a `*` are sharded by their first folder. Those that have it there already can match anywhere. */
export function wildcardShards(path: string): [own: string, anywhere: string] {
  const folder = redirectKey(pathOf(path)).split("/")[1] ?? "";
  return [folder.includes("*") ? "wild" : `wild-${shardOf(folder, 16)}`, "wild"];
}

export const shardOfRule = (from: string): string => (isWildcard(from) ? wildcardShards(from)[0] : redirectShard(from));

/** The unit of content that has a stamp of its own in the content version: a type, or one shard of it. */
export const partName = (type: TypeName, shard?: string | number): string =>
  shard === undefined ? type : `${type}/${shard}`;
