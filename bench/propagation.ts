import { setTimeout as sleep } from "node:timers/promises";
import { rate, read, spread } from "./measure.ts";
import { bare, demoIn, editorOf } from "./sites.ts";

const SAVES = 9;
const PAUSE = 2300;

/** Saves through one isolate, while three others are under load and watched. */
export async function propagation(folder: string): Promise<void> {
  const {
    urls: [editing = "", ...edges],
    stop,
  } = await bare(await demoIn(folder), 4);
  const save = await editorOf(editing);
  await save("Fassung 0");

  const seconds = Math.ceil((SAVES * PAUSE) / 1000) + 6;
  const end = Date.now() + seconds * 1000;
  let relapses = 0;
  /** When this edge first showed each save. */
  async function watch(edge: string): Promise<number[]> {
    const seen: number[] = [];
    while (Date.now() < end) {
      const number = Number(/Fassung (\d+)/.exec(await read(`${edge}/de-DE`))?.[1]);
      if (number < seen.length - 1) relapses++;
      while (seen.length <= number) seen.push(performance.now());
      await sleep(20);
    }
    return seen;
  }
  async function keepSaving(): Promise<number[]> {
    const saved: number[] = [];
    for (let number = 1; number <= SAVES; number++) {
      await sleep(PAUSE);
      saved.push(performance.now());
      await save(`Fassung ${number}`);
    }
    return saved;
  }

  const [saved, seen, rates] = await Promise.all([
    keepSaving(),
    Promise.all(edges.map(watch)),
    Promise.all(edges.map((edge) => rate(`${edge}/de-DE`, seconds, 4))),
  ]);
  const delays = saved.map(
    (at, index) => Math.max(...seen.map((times) => times[index + 1] ?? Number.POSITIVE_INFINITY)) - at,
  );
  console.table({
    "until all three edges show a save, ms": spread(delays),
    "load on each edge, requests/s": spread(rates),
    "returns to an older text": relapses,
  });
  await stop();
}
