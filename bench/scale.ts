import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "#cli/local/runtime.ts";
import { freshArticleNumber } from "#demo/article-numbers.ts";
import { keysOf } from "#domain/collections.ts";
import type { Data } from "#domain/content-types/index.ts";
import { LOCALES } from "#domain/locales.ts";
import type { Item } from "#domain/view/snapshot.ts";
import { readSnapshot } from "#worker/platform/content/snapshots.ts";
import type { Env } from "#worker/platform/env.ts";
import type { Change } from "#worker/services/content/plan.ts";
import { writeAll } from "#worker/services/content/write.ts";
import { systemContext } from "#worker/services/context.ts";
import { interleaved, median, milliseconds, ratios, read, spread } from "./measure.ts";
import { anew, bare, demoIn, editorOf, PRODUCT } from "./sites.ts";

const ROUNDS = 9;
const INSPECTOR_PORT = 39_229;

function renumbered({ markets, ...rest }: Data<"product">): Data<"product"> {
  const copy = structuredClone(markets);
  for (const market of keysOf(copy))
    for (const pack of copy[market]?.packs ?? []) pack.articleNumber &&= freshArticleNumber(market);
  return { ...rest, markets: copy };
}

/** To 700 remedies, 1,000 articles and ten active locales. */
async function tenfold(env: Env): Promise<void> {
  const { content } = await readSnapshot(env, ["product", "article", "site"]);
  const copies = (items: Item[], total: number) =>
    Array.from({ length: total - items.length }, (_, index): Change => {
      const { type, id, data } = items[index % items.length] as Item;
      return {
        type,
        id: `${id}-${index}`,
        action: "publish",
        data: type === "product" ? renumbered(data as Data<"product">) : data,
      };
    });
  const remedies = content.all("product").filter(({ data }) => data.markets.DE?.status !== "goods");
  const site: Change = {
    type: "site",
    id: "site",
    action: "publish",
    data: { ...content.setting("site"), activeLocales: LOCALES },
  };
  await writeAll(
    systemContext(env, () => {}, "benchmark"),
    [site, ...copies(remedies, 700), ...copies(content.all("article"), 1000)],
  );
}

/** What the isolate holds after a garbage collection, which taking a heap snapshot forces. */
async function megabytesHeld(): Promise<number> {
  const socket = new WebSocket(`ws://127.0.0.1:${INSPECTOR_PORT}/core:user:offizin`);
  await once(socket, "open");
  const ask = (id: number, method: string) =>
    new Promise<Record<string, number>>((resolve) => {
      socket.addEventListener("message", ({ data }) => {
        const answer = JSON.parse(String(data)) as { id?: number; result?: Record<string, number> };
        if (answer.id === id) resolve(answer.result ?? {});
      });
      socket.send(JSON.stringify({ id, method }));
    });
  await ask(1, "HeapProfiler.takeHeapSnapshot");
  const { usedSize = 0, backingStorageSize = 0 } = await ask(2, "Runtime.getHeapUsage");
  socket.close();
  return (usedSize + backingStorageSize) / 1e6;
}

/** Reads every kind of page in every locale, and then enough pages to fill the page cache. */
async function cacheGrowth(folder: string): Promise<number> {
  const {
    urls: [url],
    stop,
  } = await bare(folder, 1, { inspectorPort: INSPECTOR_PORT });
  await read(`${url}/de-DE/agb`);
  const before = await megabytesHeld();
  let most = 0;
  for (const locale of LOCALES) {
    for (const path of ["", "/arzneimittel", "/signatur-detail/arnika", "/suche?q=arnika"])
      await read(`${url}/${locale}${path}`);
    for (let count = 0; count < 60; count++) await read(`${url}${anew(locale + count)}`);
    most = Math.max(most, (await megabytesHeld()) - before);
  }
  await stop();
  return most;
}

let serial = 0;

async function measuresOf({ urls: [url = ""] }: Runtime) {
  const save = await editorOf(url);
  const typical = async (work: () => Promise<unknown>) =>
    median((await interleaved(30, () => milliseconds(work))).flat());
  return {
    "product page, bytes": async () => Buffer.byteLength(await read(url + PRODUCT)),
    "product page, cached, ms": () => typical(() => read(url + PRODUCT)),
    "product page, rendered anew, ms": () => typical(() => read(url + anew(serial++))),
    "search, ms": () => typical(() => read(`${url}/api/search?q=${["arnika", "weissdorn", "dampf"][serial++ % 3]}`)),
    "save, ms": () => typical(() => save(`Fassung ${serial++}`)),
    "first page after a save, ms": () =>
      save(`Fassung ${serial++}`).then(() => milliseconds(() => read(url + PRODUCT))),
    "first search after a save, ms": () =>
      save(`Fassung ${serial++}`)
        .then(() => milliseconds(() => read(`${url}/api/search?q=arnika`)))
        .finally(() => sleep(200)),
  };
}

/** The demo beside ten times its content. */
export async function scale(folder: string): Promise<void> {
  const large = await demoIn(join(folder, "large"), tenfold);
  const sites = [await bare(await demoIn(join(folder, "demo"))), await bare(large)] as const;
  const [small, tenTimes] = [await measuresOf(sites[0]), await measuresOf(sites[1])];
  const table: Record<string, object> = {};
  for (const name of keysOf(small)) {
    const [before = [], after = []] = await interleaved(ROUNDS, small[name], tenTimes[name]);
    const digits = median(before) > 30 ? 0 : 1;
    table[name] = {
      demo: spread(before, digits),
      "ten times": spread(after, digits),
      ratio: spread(ratios(after, before), 2),
    };
  }
  console.table(table);
  await Promise.all(sites.map(({ stop }) => stop()));
  console.log(
    `With ten times the content, full caches add at most ${(await cacheGrowth(large)).toFixed(1)} MB to an isolate.`,
  );
}
