import { setTimeout as sleep } from "node:timers/promises";
import { milliseconds, read, spread } from "./measure.ts";
import { bare, demoIn, PRODUCT } from "./sites.ts";

const STARTS = 7;

/** A new workerd process over warm KV. */
export async function coldStart(folder: string): Promise<void> {
  const warming = await bare(await demoIn(folder));
  await read(`${warming.urls[0]}${PRODUCT}`);
  await sleep(500);
  await warming.stop();

  const [starts, firsts]: [number[], number[]] = [[], []];
  for (let count = 0; count < STARTS; count++) {
    const started = performance.now();
    const { urls, stop } = await bare(folder);
    firsts.push(await milliseconds(() => read(`${urls[0]}${PRODUCT}`)));
    starts.push(performance.now() - started);
    await stop();
  }
  console.table({ "first request, ms": spread(firsts), "from starting workerd to the first page, ms": spread(starts) });
}
