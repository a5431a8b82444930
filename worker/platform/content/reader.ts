import { unavailable } from "#domain/errors.ts";
import { MEGABYTE } from "#domain/limits.ts";
import type { Locale } from "#domain/locales.ts";
import { SECOND } from "#domain/time.ts";
import type { Audience } from "#domain/view/audience.ts";
import { BUNDLES, BUNDLE_FORMAT, type Bundle, type BundleName } from "#domain/view/bundles.ts";
import type { Env, WaitUntil } from "../env.ts";
import { LruCache } from "../lru-cache.ts";
import { lastVersionInKv, writeToKv, kvEntry, readFromKv } from "./kv-cache.ts";
import { readSnapshot } from "./snapshots.ts";
import { adopt, askForVersion, noteWrite, rememberedVersion, peekVersion } from "./version-clock.ts";

const BUNDLE_MEMORY = 36 * MEGABYTE;
/** An estimate of what a character of JSON takes once it is parsed. The benchmark measures what full caches really hold. */
const BYTES_A_CHARACTER = 2;

const SOURCES = ["memory", "kv", "d1"] as const;
type Source = (typeof SOURCES)[number];

const memory = new LruCache<unknown>(BUNDLE_MEMORY);
const loadingSince = new Map<string, number>();

/** `cached` is for visitors. Staff read `fresh`, from D1, and a preview reads `drafts`. */
export type ReadMode = "cached" | "fresh" | "drafts";

interface Wanted {
  name: BundleName;
  locale: Locale;
  audience: Audience;
}

const keyOf = (version: string, { name, locale, audience }: Wanted) =>
  `${name}:${BUNDLE_FORMAT}:${locale}:${audience}:${version}`;

/** One request's way to the content: isolate memory, then KV, then D1. It keeps to one version. */
export class ContentReader {
  /** The slowest source that was touched. */
  source: Source = "memory";
  /** False once two versions were seen, so that the result is not cached. */
  coherent = true;

  readonly #env: Env;
  readonly #waitUntil: WaitUntil;
  readonly #mode: ReadMode;
  readonly #loads = new Map<string, Promise<unknown>>();
  #version: string | undefined;
  #asking: Promise<string | undefined> | undefined;
  #served = false;

  constructor(env: Env, waitUntil: WaitUntil, mode: ReadMode) {
    this.#env = env;
    this.#waitUntil = waitUntil;
    this.#mode = mode;
  }

  /** The request's version if no waiting is needed for it. */
  peekVersion(): string | undefined {
    if (this.#mode === "cached" && !this.#asking) this.#version ??= peekVersion(this.#env, this.#waitUntil);
    return this.#version;
  }

  async version(): Promise<string | undefined> {
    if (this.peekVersion()) return this.#version;
    if (this.#mode !== "cached") this.#touch("d1");
    const asked = await (this.#asking ??= askForVersion(this.#env, this.#waitUntil));
    return (this.#version ??= asked);
  }

  /** Lets the rest of a request see what it has just written. */
  written(): void {
    noteWrite();
    this.#version = this.#asking = undefined;
    this.#loads.clear();
  }

  peek<Name extends BundleName>(name: Name, locale: Locale, audience: Audience): Bundle<Name> | undefined {
    const version = this.#mode === "drafts" ? undefined : this.peekVersion();
    const bundle = version
      ? (memory.get(keyOf(version, { name, locale, audience })) as Bundle<Name> | undefined)
      : undefined;
    if (bundle) this.#served = true;
    return bundle;
  }

  async bundle<Name extends BundleName>(name: Name, locale: Locale, audience: Audience): Promise<Bundle<Name>> {
    const key = keyOf("", { name, locale, audience });
    const load = this.#loads.get(key) ?? this.#load({ name, locale, audience });
    this.#loads.set(key, load);
    const bundle = (await load) as Bundle<Name>;
    this.#served = true;
    return bundle;
  }

  /** Something that is costly to derive from bundles. `derive` may reuse what it made for another version. */
  async derived<Input, Value extends { characters: number }>(
    name: string,
    load: () => Promise<Input>,
    derive: (input: Input, earlier?: Value) => Value,
  ): Promise<Value> {
    if (this.#mode === "drafts") return derive(await load());
    const held = () => memory.get(name) as { version: string; value: Value } | undefined;
    const version = await this.version();
    const known = held();
    if (known && known.version === version) return known.value;

    const input = await load();
    if (!this.#version || !this.coherent) return derive(input);
    const value = derive(input, held()?.value);
    memory.set(name, { version: this.#version, value }, value.characters * BYTES_A_CHARACTER);
    return value;
  }

  async #load(wanted: Wanted): Promise<unknown> {
    if (this.#mode === "drafts") return (await this.#view(wanted)).value;
    const version = await this.version();
    if (!version) return this.#lastResort(wanted, new Error("No content version"));

    const key = keyOf(version, wanted);
    const held = memory.get(key) ?? (await loadedByAnother(key));
    if (held) return held;
    loadingSince.set(key, Date.now());
    try {
      return (this.#goesToKv(wanted) && (await this.#fromKv(key))) || (await this.#fill(wanted));
    } catch (error) {
      return await this.#lastResort(wanted, error);
    } finally {
      loadingSince.delete(key);
    }
  }

  #goesToKv({ audience }: Wanted): boolean {
    return audience === "public" && this.#mode === "cached";
  }

  async #fromKv(key: string): Promise<unknown> {
    this.#touch("kv");
    const stored = await readFromKv(this.#env, key);
    if (stored) memory.set(key, stored.value, stored.characters * BYTES_A_CHARACTER);
    return stored?.value;
  }

  async #view({ name, locale, audience }: Wanted) {
    this.#touch("d1");
    const revisions = this.#mode === "drafts" ? "drafts" : "published";
    const { version, content } = await readSnapshot(this.#env, BUNDLES[name].types, { locale, revisions });
    return { version, value: BUNDLES[name].view({ content, locale, audience }) };
  }

  /** Version and rows come from one batch, and are stored under that version, whichever was asked for. */
  async #fill(wanted: Wanted): Promise<unknown> {
    const askedAt = Date.now();
    const { version, value } = await this.#view(wanted);
    adopt(version, askedAt);
    this.#moveTo(version.id);

    const key = keyOf(version.id, wanted);
    const entry = kvEntry(key, value);
    memory.set(key, value, entry.length * BYTES_A_CHARACTER);
    if (this.#goesToKv(wanted)) {
      const ifStillCurrent = () => (rememberedVersion() === version.id ? version.id : undefined);
      const pointer = wanted.name === "site" ? { locale: wanted.locale, version: ifStillCurrent } : undefined;
      this.#waitUntil(writeToKv(this.#env, key, entry, pointer));
    }
    return value;
  }

  /** With D1 down: the last version that reached KV. What is in no cache gets 503. */
  async #lastResort(wanted: Wanted, cause: unknown): Promise<unknown> {
    const version = wanted.audience === "public" ? await lastVersionInKv(this.#env, wanted.locale) : undefined;
    const key = version && keyOf(version, wanted);
    const bundle = key && (memory.get(key) ?? (await this.#fromKv(key)));
    if (!bundle) throw unavailable(cause);
    this.coherent = false;
    return bundle;
  }

  #moveTo(version: string): void {
    if (version === this.#version) return;
    if (this.#served || this.#loads.size > 1) this.coherent = false;
    this.#version = version;
  }

  #touch(source: Source): void {
    if (SOURCES.indexOf(source) > SOURCES.indexOf(this.source)) this.source = source;
  }
}

/** After a save every request misses at once. One loads; the others look in now and then, since they cannot share its promise. */
async function loadedByAnother(key: string): Promise<unknown> {
  while (Date.now() - (loadingSince.get(key) ?? 0) < SECOND) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  return memory.get(key);
}
