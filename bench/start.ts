import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime, RuntimeOptions } from "#cli/local/runtime.ts";
import { interleaved, read, spread } from "./measure.ts";
import { anew, bare, constant, demoIn, PRODUCT } from "./sites.ts";

const ROUNDS = 5;
const ISOLATES = 12;

const numbersIn = (pattern: string) =>
  globSync(pattern).map((file) => readFileSync(file, "utf8").trim().split(" ").map(Number));

/** In milliseconds, of this process's children, which is workerd alone. Only Linux tells it so exactly. */
function cpuTime(): number {
  const children = numbersIn("/proc/self/task/*/children").flat().filter(Boolean);
  const threads = children.flatMap((id) => numbersIn(`/proc/${id}/task/*/schedstat`));
  return threads.reduce((sum, [nanoseconds = 0]) => sum + nanoseconds / 1e6, 0);
}

const inOneLocation: RuntimeOptions["adapt"] = (worker) => ({
  ...worker,
  assets: undefined,
  bindings: { ...worker.bindings, LOCATION: "one" },
  kvNamespaces: { BUNDLES: "one" },
});

/** What one more isolate costs, from its start to its first answer. The first isolate warms the location. */
async function costOfIsolate(
  start: (isolates: number) => Promise<Runtime>,
  path: (index: number) => string,
): Promise<number> {
  const totals = [];
  for (const isolates of [1, 1 + ISOLATES]) {
    const { urls, stop } = await start(isolates);
    await read(`${urls[0]}${path(-1)}`);
    await read(`${urls[0]}${path(-2)}`);
    await sleep(300);
    for (const [index, url] of urls.slice(1).entries()) await read(url + path(index));
    totals.push(cpuTime());
    await stop();
  }
  const [one = 0, all = 0] = totals;
  return (all - one) / ISOLATES;
}

/** A quiet site's visitor mostly meets a new isolate. */
export async function newIsolate(folder: string): Promise<void> {
  if (process.platform !== "linux") return console.log("This part needs Linux.");
  const data = await demoIn(join(folder, "site"));
  const site = (isolates: number) => bare(data, isolates, { adapt: inOneLocation });
  const [trivial = [], ...pages] = await interleaved(
    ROUNDS,
    () =>
      costOfIsolate(
        (isolates) => constant(join(folder, "constant"), isolates),
        () => "/26000",
      ),
    () => costOfIsolate(site, () => PRODUCT),
    () => costOfIsolate(site, anew),
  );
  const over = (times: number[] = []) =>
    spread(
      times.map((time, round) => time - (trivial[round] ?? 0)),
      1,
    );
  console.table({
    "trivial Worker": { "CPU ms": spread(trivial, 1) },
    "cached page, over that": { "CPU ms": over(pages[0]) },
    "rendered page, over that": { "CPU ms": over(pages[1]) },
  });
}
