import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "#cli/local/runtime.ts";
import { migrate } from "#cli/migrations.ts";
import { grow } from "#demo/grow.ts";
import { officeScreens } from "#demo/screens.ts";
import { SIZES } from "#demo/sizes.ts";
import type { ItemKey } from "#domain/content-types/index.ts";
import { editPath } from "#domain/content/screens.ts";
import { withValueAt } from "#domain/content/walk.ts";
import { found } from "#domain/errors.ts";
import { HOUR } from "#domain/time.ts";
import { findItem } from "#worker/platform/content/items.ts";
import { INSPECTOR_PORT, megabytesHeld } from "./heap.ts";
import { interleaved, median, milliseconds, ratios, read, spread } from "./measure.ts";
import { bare, demoIn, editorOf, PRODUCT, signIn } from "./sites.ts";

const ROUNDS = 15;
const LOCALES = ["de-DE", "de-AT", "de-CH", "en-EN", "it-IT"];
const QUERIES = ["arnika", "weissdorn", "dampf", "garten wasser", "und"];

/** The most that the isolate holds while every kind of page, search and export is read in every locale. */
async function largestHeap(folder: string): Promise<number> {
  const { urls, stop } = await bare(folder, 1, { inspectorPort: INSPECTOR_PORT, heapLimit: 128 });
  const [url = ""] = urls;
  const admin = await signIn(url);
  let most = 0;
  for (const locale of LOCALES) {
    const searches = ["arnika", "destilation"].map((q) => `/suche?q=${q}`);
    for (const path of ["", "/arzneimittel", "/signatur-detail/arnika", "/sitemap.xml", ...searches])
      await read(`${url}/${locale}${path}`);
    for (let count = 0; count < 60; count++) await read(`${url}/${locale}/magazin-artikel/artikel-${count}`);
    for (const path of ["/api/product/all", `/api/magazine-article/all?language=${locale}`, `/${locale}/expert-export`])
      await read(url + path, admin);
    most = Math.max(most, await megabytesHeld());
  }
  await stop();
  return most;
}

let serial = 0;

async function measuresOf({ urls: [url = ""], env, runCron }: Runtime): Promise<Record<string, () => Promise<number>>> {
  const admin = await signIn(url);
  const saveText = await editorOf(url);
  const saveItem = async (key: ItemKey, field: string) => {
    const { data, head } = found(await findItem(env, key));
    const values = JSON.stringify(withValueAt(data, [field, "de-DE"], `Fassung ${serial++}`));
    const body = new URLSearchParams({ intent: "save", step: "publish", revision: String(head), data: values });
    await read(`${url}${editPath(key, "de-DE", data)}.data`, { ...admin, method: "POST", body });
  };
  const saves = {
    "a text": () => saveText(`Fassung ${serial++}`),
    "a product": () => saveItem({ type: "product", id: "betulan" }, "header"),
    "an article": () => saveItem({ type: "article", id: "artikel-7" }, "teaser"),
  };

  const typical = async (work: () => Promise<unknown>) =>
    median((await interleaved(5, () => milliseconds(work))).flat());
  const firstAfter = (save: () => Promise<unknown>, path: string) => async () => {
    await read(url + path);
    await save();
    // What the answer leaves to do in the background must not fall on the other site's turn.
    return milliseconds(() => read(url + path)).finally(() => sleep(100));
  };
  const afterSaves = Object.entries(saves).flatMap(([what, save]) => [
    [`first page after saving ${what}`, firstAfter(save, PRODUCT)] as const,
    [`first search after saving ${what}`, firstAfter(save, "/api/search?q=arnika")] as const,
  ]);
  const staffId = found(await env.DB.prepare("select id from staff").first<string>("id"));
  const releaseId = found(await env.DB.prepare("select id from releases").first<string>("id"));
  const screens = officeScreens(staffId, releaseId).map(
    (path) =>
      [
        `/${path.replace(staffId, ":id").replace(releaseId, ":id")}`,
        () => typical(() => read(`${url}/de-DE/${path}`, admin)),
      ] as const,
  );

  let hours = 0;
  return {
    ...Object.fromEntries(afterSaves),
    "warm search": () => typical(() => read(`${url}/api/search?q=${QUERIES[serial++ % QUERIES.length]}`)),
    // A number that no text holds makes the query new, so that no remembered answer serves it.
    "warm search, new words": () =>
      typical(() => read(`${url}/api/search?q=${QUERIES[serial % QUERIES.length]}+${1e6 + serial++}`)),
    "cron, with its hourly jobs": () => milliseconds(() => runCron(Date.now() + (hours += 1.1) * HOUR)),
    ...Object.fromEntries(screens),
  };
}

/** A usual company's site beside one ten times its size. */
export async function scale(folder: string): Promise<void> {
  const grown = (size: keyof typeof SIZES) =>
    demoIn(join(folder, size), (env) => grow(env, SIZES[size]).then(() => migrate(env)));
  const folders = { usual: await grown("usual"), large: await grown("large") };
  const sites = [await bare(folders.usual), await bare(folders.large)] as const;
  const [usual, large] = [await measuresOf(sites[0]), await measuresOf(sites[1])];

  const table: Record<string, object> = {};
  for (const name of Object.keys(usual)) {
    const [before = [], after = []] = await interleaved(ROUNDS, found(usual[name]), found(large[name]));
    table[name] = {
      "usual, ms": spread(before, 1),
      "large, ms": spread(after, 1),
      ratio: spread(ratios(after, before), 2),
    };
  }
  console.table(table);
  await Promise.all(sites.map(({ stop }) => stop()));
  console.log(`On the large site the isolate holds at most ${(await largestHeap(folders.large)).toFixed(1)} MB.`);
}
