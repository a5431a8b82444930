import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { RuntimeOptions } from "#cli/local/runtime.ts";
import { milliseconds, ratios, read, spread } from "./measure.ts";
import { bare, demoIn, PRODUCT } from "./sites.ts";

const ROUNDS = 7;
const DELAY = 80;
/** Past the age at which an isolate still trusts the content version. */
const IDLE = 5000;

// The tests' wrapper, which can delay every call to a binding.
const support = (name: string) => readFileSync(join(import.meta.dirname, "../test/support", name), "utf8");
const WRAPPER = {
  "instrumented.js": support("instrumented.js"),
  "watched-bindings.js": support("watched-bindings.js"),
  "instantiate.js": 'import worker from "./index.js"; export default () => worker;',
};

/** Three isolates in one location. */
const adapt: RuntimeOptions["adapt"] = ({ modules, ...worker }) => ({
  ...worker,
  assets: undefined,
  compatibilityFlags: [...(worker.compatibilityFlags ?? []), "unsafe_module"],
  bindings: { ...worker.bindings, LOCATION: "one" },
  kvNamespaces: { BUNDLES: "one" },
  modules: [
    ...Object.entries(WRAPPER).map(([name, contents]) => ({
      type: "ESModule" as const,
      path: join(worker.modulesRoot ?? "", name),
      contents,
    })),
    ...(modules as []),
  ],
});

async function startLocation(folder: string) {
  const runtime = await bare(folder, 3, { adapt });
  const body = JSON.stringify({ d1: { delay: DELAY }, kv: { delay: DELAY } });
  for (const url of runtime.urls) await read(`${url}/__faults`, { method: "POST", body });
  // The local D1, KV and cache start on their first use, which Cloudflare's do not.
  await Promise.all([runtime.env.DB.prepare("select 1").run(), runtime.env.BUNDLES.get("none")]);
  return runtime;
}

/** One product page from a site that has few visitors, with storage as far away as it often is. */
export async function quiet(folder: string): Promise<void> {
  const warming = await startLocation(await demoIn(folder));
  await read(`${warming.urls[0]}${PRODUCT}`);
  await sleep(500);
  await warming.stop();

  const times: Record<string, number[]> = {};
  const sources: Record<string, string> = {};
  async function measure(name: string, origin: string | undefined): Promise<void> {
    const time = await milliseconds(async () => {
      const response = await fetch(`${origin}${PRODUCT}`);
      sources[name] = response.headers.get("server-timing") ?? "";
      await response.text();
    });
    (times[name] ??= []).push(time);
  }

  for (let round = 0; round < ROUNDS; round++) {
    rmSync(join(folder, "v3/cache"), { recursive: true, force: true });
    const { urls, stop } = await startLocation(folder);
    await measure("cold location", urls[0]);
    await sleep(200);
    await measure("cold isolate in a warm location", urls[1]);
    await sleep(IDLE);
    await measure("idle isolate", urls[0]);
    await sleep(IDLE);
    await measure("cold isolate in an idle location", urls[2]);
    await stop();
  }
  const row = ([name, own]: [string, number[]]) => [
    name,
    {
      ms: spread(own),
      "of a cold location": spread(ratios(own, times["cold location"] ?? []), 2),
      from: sources[name],
    },
  ];
  console.table(Object.fromEntries(Object.entries(times).map(row)));
}
