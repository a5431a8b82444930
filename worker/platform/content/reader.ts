import { getOrInsert } from "#domain/collections.ts";
import { found, unavailable } from "#domain/errors.ts";
import type { Locale } from "#domain/locales.ts";
import { SECOND } from "#domain/time.ts";
import type { Env, WaitUntil } from "../env.ts";
import { BUNDLE_FORMAT } from "./bundle-format.ts";
import { inItsTurn, makeRoomForSite, memory, remember, stepsFor } from "./bundle-memory.ts";
import { kvEntry, lastVersionInKv, pointTo, readFromKv, type Sized, writeToKv } from "./kv-cache.ts";
import { ContentQueries } from "./queries.ts";
import { adopt, askForVersion, awaitVersion, noteWrite, peekVersion, rememberedVersion } from "./version-clock.ts";
import type { Version } from "./version.ts";

/** A view that is cached. */
export interface Bundle<Value = unknown> {
  /** Tells it from other bundles of its locale. */
  name: string;
  locale: Locale;
  /** The parts of the content that it is made from. It is rebuilt when one of their stamps changes, and only then. */
  parts: readonly string[];
  /** Only what any visitor may see goes into KV. */
  isPublic: boolean;
  /** It is the base of a locale's site. KV remembers its last version, for when D1 is down. */
  isBase?: true;
  /** If only these parts have changed, `build` gets the value from before to mend, where that is at hand. */
  mendableParts?: readonly string[];
  /** Null for something that is not there, which stays out of KV, since a visitor can ask for any number of those. */
  build(queries: ContentQueries, last?: Value): Promise<Value>;
}

/** `cached` is for visitors. Staff read `fresh`, asking D1 for the version. A preview reads `drafts`, or one edition of a release. */
export type ReadMode = "cached" | "fresh" | "drafts" | { release: string; edition: number };

const MAX_TRIES = 3;

const SOURCES = ["memory", "location", "kv", "d1"] as const;
type Source = (typeof SOURCES)[number];

const loadingSince = new Map<string, number>();

/** For each bundle that can be mended, by name and locale: the version that this isolate last had it for. */
const lastVersions = new Map<string, Version>();

const knownKeys = new WeakMap<Version, WeakMap<Bundle, string>>();

/** Remembered, since every page asks for those of seventeen bundles several times. */
function keyOf(bundle: Bundle, version: Version): string {
  let known = knownKeys.get(version);
  if (!known) knownKeys.set(version, (known = new WeakMap()));
  let key = known.get(bundle);
  if (!key) {
    const stamps = bundle.parts.map((part) => version.stamps[part] ?? "").join(".");
    known.set(bundle, (key = `${bundle.name}:${BUNDLE_FORMAT}:${bundle.locale}:${stamps}`));
  }
  return key;
}

/** After a save every request misses at once. One loads; the others look in now and then, since they cannot share its promise. */
async function waitForOthers(keys: string[]): Promise<void> {
  while (keys.some((key) => Date.now() - (loadingSince.get(key) ?? 0) < SECOND))
    await new Promise((resolve) => setTimeout(resolve, 10));
}

/** One request's way to the content: isolate memory, then KV, then D1. It keeps to one version. */
export class ContentReader {
  /** The slowest source that was touched. */
  source: Source = "memory";
  /** False once bundles of two versions were served, or one was missed, so that the result is not cached. */
  coherent = true;

  readonly #env: Env;
  readonly #waitUntil: WaitUntil;
  readonly #mode: ReadMode;
  readonly #loads = new Map<string, Promise<unknown[]>>();
  /** What this request has been given, with the key that each had. */
  readonly #served = new Map<Bundle, string>();
  /** While it loads a site: how large that is so far. */
  #siteCharacters: number | undefined;
  #version: Version | undefined;
  #asking: Promise<Version | undefined> | undefined;

  constructor(env: Env, waitUntil: WaitUntil, mode: ReadMode) {
    this.#env = env;
    this.#waitUntil = waitUntil;
    this.#mode = mode;
  }

  /** The request's version if no waiting is needed for it. */
  peekVersion(): Version | undefined {
    if (this.#mode === "cached" && !this.#asking) this.#version ??= peekVersion(this.#env, this.#waitUntil);
    return this.#version;
  }

  async version(): Promise<Version | undefined> {
    if (this.peekVersion()) return this.#version;
    if (this.#mode !== "cached") this.touch("d1");
    const ask = this.#mode === "cached" ? awaitVersion : askForVersion;
    const asked = await (this.#asking ??= ask(this.#env, this.#waitUntil));
    return (this.#version ??= asked);
  }

  /** Lets the rest of a request see what it has just written. */
  written(): void {
    noteWrite();
    this.#version = this.#asking = undefined;
    this.#loads.clear();
    this.#served.clear();
  }

  /** Lets go of what has been read, for a request that goes through the sites of all locales. */
  forget(): void {
    this.#loads.clear();
  }

  /** Reads something once for all parts of a request, until it writes. */
  once<Value>(name: string, read: () => Promise<Value>): Promise<Value> {
    return getOrInsert(this.#loads, name, async () => [await read()]).then(([value]) => value as Value);
  }

  /** For what is read past the caches. */
  queries(): ContentQueries {
    this.touch("d1");
    return new ContentQueries(this.#env, this.#mode === "cached" || this.#mode === "fresh" ? "published" : this.#mode);
  }

  /** Whether it gives anything that is not published. */
  get isPreview(): boolean {
    return this.#mode !== "cached" && this.#mode !== "fresh";
  }

  /** Whether a part may have items. One that never had any needs no read. */
  async mayHave(part: string): Promise<boolean> {
    const version = this.isPreview ? undefined : await this.version();
    return !version || part in version.stamps;
  }

  /** A bundle, if no waiting is needed for it. */
  peek<Value>(bundle: Bundle<Value>): Value | undefined {
    const version = this.isPreview ? undefined : this.peekVersion();
    const value = version && (memory.get(keyOf(bundle, version)) as Value | undefined);
    if (version && value !== undefined) this.#served.set(bundle, keyOf(bundle, version));
    return value;
  }

  async read<Value>(bundle: Bundle<Value>): Promise<Value> {
    return (await this.readAll([bundle]))[0] as Value;
  }

  /** Bundles of one locale that belong together. They come from one version, in one round trip to each source. */
  readAll(bundles: readonly Bundle[]): Promise<unknown[]> {
    const name = `${bundles[0]?.locale} ${bundles.map((bundle) => bundle.name).join()}`;
    return getOrInsert(this.#loads, name, () => this.#load(bundles));
  }

  /** A release's bundles stay in this isolate's memory, so that working in one is as quick as working on the site. */
  async #preview(bundles: readonly Bundle[]): Promise<unknown[]> {
    const version = this.#mode === "drafts" ? undefined : await this.version();
    const keys = bundles.map((bundle) => version && `${keyOf(bundle, version)} ${JSON.stringify(this.#mode)}`);
    const loadAll = (some: readonly Bundle[], queries = this.queries()) =>
      Promise.all(some.map((bundle) => load(bundle, queries)));
    const load = async (bundle: Bundle, queries: ContentQueries) => {
      const key = keys[bundles.indexOf(bundle)];
      const held = key && memory.get(key);
      if (held) return held;
      const value = await bundle.build(queries);
      if (key) remember(key, { value, characters: JSON.stringify(value).length });
      return value;
    };
    const loadInSteps = async () => {
      const values = [];
      for (const step of stepsFor(bundles, [...bundles])) values.push(...(await loadAll(step)));
      return values;
    };
    const isHeld = keys.every((key) => key && memory.get(key));
    return bundles[0]?.isBase && !isHeld ? inItsTurn(loadInSteps) : loadAll(bundles);
  }

  async #load(bundles: readonly Bundle[]): Promise<unknown[]> {
    if (this.isPreview) return this.#preview(bundles);
    try {
      // A build stores its bundles under the version that its rows came from. If that is newer, the others must follow.
      const values = new Map<string, unknown>();
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const asked = await this.version();
        if (!asked) break;
        const version = await this.#gather(bundles, asked, values);
        if (bundles.every((bundle) => values.has(keyOf(bundle, version)))) return this.#serve(bundles, version, values);
      }
      throw new Error("No content version holds still");
    } catch (error) {
      return this.#lastResort(bundles, error);
    }
  }

  /** Puts the bundles into `values` by key, and tells the version that the last of them belongs to. */
  async #gather(bundles: readonly Bundle[], version: Version, values: Map<string, unknown>): Promise<Version> {
    const missing = () =>
      bundles.filter((bundle) => {
        const key = keyOf(bundle, version);
        const held = values.has(key) ? values.get(key) : memory.get(key);
        return held === undefined || !values.set(key, held);
      });
    const keys = missing().map((bundle) => keyOf(bundle, version));
    if (keys.length === 0) return version;

    await waitForOthers(keys);
    for (const key of keys) loadingSince.set(key, Date.now());
    const isSite = bundles[0]?.isBase ?? false;
    const load = async () => {
      if (isSite) this.#siteCharacters = 0;
      const steps = isSite ? stepsFor(bundles, missing()) : [missing()];
      let loaded = version;
      for (const step of steps) {
        await this.#fromKv(step, version, values);
        const unbuilt = missing().filter((bundle) => step.includes(bundle));
        if (unbuilt.length > 0) loaded = await this.#build(unbuilt, values, version, isSite);
      }
      return loaded;
    };
    try {
      return await (isSite ? inItsTurn(load) : load());
    } finally {
      if (isSite) this.#siteCharacters = undefined;
      for (const key of keys) loadingSince.delete(key);
    }
  }

  #remember(key: string, entry: Sized): void {
    if (this.#siteCharacters !== undefined) makeRoomForSite((this.#siteCharacters += entry.characters));
    remember(key, entry);
  }

  async #fromKv(bundles: readonly Bundle[], version: Version, values: Map<string, unknown>): Promise<void> {
    const keys = bundles.filter(({ isPublic }) => isPublic).map((bundle) => keyOf(bundle, version));
    if (keys.length === 0) return;
    this.touch("kv");
    const entries = await readFromKv(this.#env, keys);
    for (const [index, key] of keys.entries()) {
      const entry = entries[index];
      if (!entry) continue;
      this.#remember(key, entry);
      values.set(key, entry.value);
    }
  }

  /** The bundle's last value, from memory or KV, if only parts have changed since that it can be mended for. */
  async #toMend(bundle: Bundle, version: Version): Promise<unknown> {
    const { mendableParts, parts, locale, isPublic } = bundle;
    if (!mendableParts) return undefined;
    const last =
      lastVersions.get(`${bundle.name} ${locale}`) ?? (isPublic ? await lastVersionInKv(this.#env, locale) : undefined);
    if (!last || parts.some((part) => !mendableParts.includes(part) && last.stamps[part] !== version.stamps[part]))
      return undefined;
    const key = keyOf(bundle, last);
    const held = memory.get(key);
    // The mended value shares nearly all with it, and must not count twice.
    memory.remove(key);
    return held ?? (isPublic ? (await readFromKv(this.#env, [key]))[0]?.value : undefined);
  }

  async #build(
    bundles: readonly Bundle[],
    values: Map<string, unknown>,
    asked: Version,
    isSite: boolean,
  ): Promise<Version> {
    const earlier = await Promise.all(bundles.map((bundle) => this.#toMend(bundle, asked)));
    const askedAt = Date.now();
    const queries = this.queries();
    const built = await Promise.all(bundles.map((bundle, index) => bundle.build(queries, earlier[index])));
    const version = found(queries.versions.at(-1));
    adopt(version, askedAt);
    this.#version = version;

    const entries: [string, string][] = [];
    for (const [index, bundle] of bundles.entries()) {
      const [key, value] = [keyOf(bundle, version), built[index]];
      const seenVersions = earlier[index] ? [asked, ...queries.versions] : queries.versions;
      if (seenVersions.some((seen) => keyOf(bundle, seen) !== key)) continue;
      const entry = kvEntry(key, value);
      this.#remember(key, { value, characters: entry.length });
      values.set(key, value);
      if (bundle.isPublic && value !== null) entries.push([key, entry]);
    }
    const { locale } = found(bundles[0]);
    const point = (isStored: boolean) =>
      isStored && isSite && rememberedVersion()?.id === version.id ? pointTo(this.#env, locale, version) : undefined;
    if (entries.length > 0) this.#waitUntil(writeToKv(this.#env, entries).then(point));
    return version;
  }

  #serve(bundles: readonly Bundle[], version: Version, values: Map<string, unknown>): unknown[] {
    for (const bundle of bundles) this.#served.set(bundle, keyOf(bundle, version));
    for (const { name, locale } of bundles.filter(({ mendableParts }) => mendableParts))
      lastVersions.set(`${name} ${locale}`, version);
    const current = this.#version ?? version;
    if (this.#served.entries().some(([bundle, key]) => keyOf(bundle, current) !== key)) this.coherent = false;
    return bundles.map((bundle) => values.get(keyOf(bundle, version)));
  }

  /** With D1 down: the last version that reached KV. What is in no cache gets 503. */
  async #lastResort(bundles: readonly Bundle[], cause: unknown): Promise<unknown[]> {
    this.coherent = false;
    const [first] = bundles;
    const version = first?.isPublic ? await lastVersionInKv(this.#env, first.locale) : undefined;
    const values = new Map<string, unknown>();
    if (version)
      await this.#fromKv(
        bundles.filter((bundle) => memory.get(keyOf(bundle, version)) === undefined),
        version,
        values,
      );
    const held = bundles.map(
      (bundle) => version && (values.get(keyOf(bundle, version)) ?? memory.get(keyOf(bundle, version))),
    );
    if (held.includes(undefined)) throw unavailable(cause);
    return held;
  }

  touch(source: Source): void {
    if (SOURCES.indexOf(source) > SOURCES.indexOf(this.source)) this.source = source;
  }
}
