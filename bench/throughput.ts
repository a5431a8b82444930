import { join } from "node:path";
import { interleaved, rate, ratios, read, spread } from "./measure.ts";
import { anew, bare, constant, demoIn, PRODUCT } from "./sites.ts";

const ROUNDS = 9;
const SECONDS = 2;

const PAGES = {
  home: "/de-DE",
  product: PRODUCT,
  list: "/de-DE/arzneimittel",
  "product, rendered anew": anew("[<id>]"),
};

/** Each page beside a Worker that returns as many constant bytes. */
export async function throughput(folder: string): Promise<void> {
  const [site, baseline] = [await bare(await demoIn(join(folder, "site"))), await constant(join(folder, "constant"))];
  const table: Record<string, object> = {};
  for (const [name, path] of Object.entries(PAGES)) {
    const url = `${site.urls[0]}${path}`;
    await rate(url, 3 * SECONDS);
    const bytes = Buffer.byteLength(await read(url));
    const [ours = [], theirs = []] = await interleaved(
      ROUNDS,
      () => rate(url, SECONDS),
      () => rate(`${baseline.urls[0]}/${bytes}`, SECONDS),
    );
    table[name] = {
      bytes,
      "requests/s": spread(ours),
      "constant, requests/s": spread(theirs),
      "% of constant": spread(
        ratios(ours, theirs).map((ratio) => 100 * ratio),
        1,
      ),
    };
  }
  console.table(table);
  await Promise.all([site.stop(), baseline.stop()]);
}
