import { MEGABYTE } from "#domain/limits.ts";
import { SECOND } from "#domain/time.ts";
import { LruCache } from "../lru-cache.ts";
import { BUNDLE_FORMAT } from "./bundle-format.ts";
import { type Sized } from "./kv-cache.ts";
import type { Bundle } from "./reader.ts";

// The bundles that an isolate holds. A large site fills a good part of a Worker's 128 MB, and more while it is loaded,
// so large sites are loaded one at a time, in steps, and in place of each other.

const BUNDLE_MEMORY = 30 * MEGABYTE;
/** An estimate of what a character of JSON takes once it is parsed. The benchmark measures what full caches really hold. */
const BYTES_A_CHARACTER = 2;
const BESIDE_A_SITE = 8 * MEGABYTE;
const LARGE_CHARACTERS = 2_000_000;
const BUNDLES_A_STEP = 4;

/** A request that is cancelled never ends its turn. */
const LONGEST_TURN = 10 * SECOND;

export const memory = new LruCache<unknown>(BUNDLE_MEMORY);

/** The characters of the largest site that has been loaded. Until one has, any may be large. */
let largestSite: number | undefined;
let turnSince = 0;

/** Of the bundles that sites are made from. */
const namesInSites = new Set<string>();

export function remember(key: string, { value, characters }: Sized): void {
  memory.set(key, value, (characters + key.length) * BYTES_A_CHARACTER);
}

/** A site must fit whole, or every request would load it again. */
export function makeRoomForSite(characters: number): void {
  largestSite = Math.max(largestSite ?? 0, characters);
  memory.capacity = Math.max(BUNDLE_MEMORY, largestSite * BYTES_A_CHARACTER + BESIDE_A_SITE);
}

/** A site that takes much of the memory first clears the others out of it, and comes a few bundles at a time. */
export function stepsFor(site: readonly Bundle[], missing: Bundle[]): Bundle[][] {
  for (const { name } of site) namesInSites.add(name);
  const [first, ...rest] = missing;
  if (!first || (largestSite ?? 0) * BYTES_A_CHARACTER < BUNDLE_MEMORY / 2) return [missing];

  const isWanted = (key: string) =>
    site.some(({ name, locale }) => key.startsWith(`${name}:${BUNDLE_FORMAT}:${locale}:`));
  memory.keepOnly((key) => !namesInSites.has(key.slice(0, key.indexOf(":"))) || isWanted(key));
  return [[first], ...Map.groupBy(rest, (_, index) => Math.floor(index / BUNDLES_A_STEP)).values()];
}

/** Those who wait look in now and then, since requests cannot share a promise. */
export async function inItsTurn<Result>(load: () => Promise<Result>): Promise<Result> {
  const isTaken = () => (largestSite ?? Infinity) > LARGE_CHARACTERS && Date.now() - turnSince < LONGEST_TURN;
  while (isTaken()) await new Promise((resolve) => setTimeout(resolve, 10));
  turnSince = Date.now();
  try {
    return await load();
  } finally {
    turnSince = 0;
  }
}
