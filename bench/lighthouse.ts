import lighthouse, { defaultConfig } from "lighthouse";
import { chromium } from "playwright";
import { startRuntime } from "#cli/local/runtime.ts";
import { ensureChromium } from "#cli/tools.ts";
import { read, spread } from "./measure.ts";
import { demoIn, PRODUCT } from "./sites.ts";

const RUNS = 5;
/** Lighthouse's usual slowdown of the CPU, and twice that. */
const SLOWDOWNS = [4, 8];
const DEBUGGING_PORT = 19_222;
const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];
const PAGES = {
  home: "/de-DE",
  list: "/de-DE/arzneimittel",
  product: PRODUCT,
  article: "/de-DE/magazin-artikel/destillation",
};

/** Lighthouse's mobile profile, on a first visit, served compressed. */
export async function audit(folder: string): Promise<void> {
  const { entry, stop } = await startRuntime({
    folder: await demoIn(folder),
    ports: [0],
    address: "https://www.example.com",
  });
  const browser = await chromium.launch({
    executablePath: ensureChromium(),
    args: [`--remote-debugging-port=${DEBUGGING_PORT}`],
  });
  const table: Record<string, object> = {};
  const cases = SLOWDOWNS.flatMap((slowdown) =>
    Object.entries(PAGES).map(([name, path]) => ({ name, path, slowdown })),
  );
  for (const { name, path, slowdown } of cases) {
    const throttling = { ...defaultConfig.settings?.throttling, cpuSlowdownMultiplier: slowdown };
    const url = entry.origin + path;
    await read(url);
    const reports = [];
    for (let run = 0; run < RUNS; run++)
      reports.push((await lighthouse(url, { port: DEBUGGING_PORT, onlyCategories: CATEGORIES, throttling }))?.lhr);
    const all = reports.filter((report) => report !== undefined);
    const figure = (id: string, digits: number) =>
      spread(
        all.map(({ audits }) => audits[id]?.numericValue ?? Number.NaN),
        digits,
      );
    table[`${name}, CPU ÷ ${slowdown}`] = {
      ...Object.fromEntries(
        CATEGORIES.map((category) => [
          category,
          spread(all.map(({ categories }) => 100 * (categories[category]?.score ?? 0))),
        ]),
      ),
      CLS: figure("cumulative-layout-shift", 3),
      "CPU index": spread(all.map(({ environment }) => environment.benchmarkIndex)),
      "blocking, ms": figure("total-blocking-time", 0),
      "main thread, ms": figure("mainthread-work-breakdown", 0),
      "LCP, ms": figure("largest-contentful-paint", 0),
    };
  }
  console.table(table);
  await Promise.all([browser.close(), stop()]);
}
