import { expect, test } from "vitest";
import { HOUR } from "#domain/time.ts";
import { startSite } from "../support/site.js";

const site = startSite();
const EDGES = [0, 1, 2];
const disclaimers = (path = "/de-DE") =>
  Promise.all(EDGES.map(async (edge) => /Fassung \w+/.exec(await site.text(path, { edge }))?.[0]));

test("a warm public page runs no content query, reads no KV, and asks for the version at most once a second", async () => {
  for (const edge of EDGES) {
    await site.text("/de-DE/arzneimittel", { edge });
    const calls = await site.callsDuring(async () => {
      for (let count = 0; count < 30; count++) {
        await site.text("/de-DE/arzneimittel", { edge });
        await site.passTime(100);
      }
    }, edge);
    expect(calls.filter(({ detail }) => !detail.startsWith("select version") || detail.includes("items"))).toEqual([]);
    expect(calls.filter(({ started }, index) => started - calls[index - 1]?.started < 990)).toEqual([]);
  }
});

test("any request that starts five seconds after a save gets it, on every edge, busy or idle", async () => {
  await site.saveText("footer-disclaimer", "Fassung eins");
  expect(await disclaimers()).toEqual(Array(3).fill("Fassung eins"));
  await site.saveText("footer-disclaimer", "Fassung zwei");
  const deadline = site.now() + 5000;
  expect(await site.text("/de-DE", { as: "admin", edge: 2 })).toContain("Fassung zwei");
  while (site.now() < deadline) await site.text("/de-DE", { edge: 1 }).then(() => site.passTime(100));
  expect(await disclaimers()).toEqual(Array(3).fill("Fassung zwei"));
});

test("a slow fill that races a save never brings the old text back", async () => {
  await site.saveText("footer-disclaimer", "Fassung alt");
  await site.faults({ d1: { matching: "from items", delay: 60_000 } }, 1);
  const slow = site.text("/de-CH", { edge: 1 });
  await expect
    .poll(async () => (await site.calls(1)).some(({ detail, ended }) => detail.includes("de-CH") && !ended))
    .toBe(true);
  await site.faults({}, 1);
  await site.saveText("footer-disclaimer", "Fassung neu");
  await site.passTime(5000);
  expect(await disclaimers("/de-CH")).toEqual(Array(3).fill("Fassung neu"));

  await site.passTime(60_000);
  expect(await slow).toContain("Fassung alt");
  for (let count = 0; count < 8; count++)
    expect(await site.passTime(200).then(() => disclaimers("/de-CH"))).toEqual(Array(3).fill("Fassung neu"));
});

test("a scheduled change happens without cron", async () => {
  const publishAt = Date.now() + HOUR;
  await site.seed([
    {
      type: "page",
      id: "bald",
      data: { title: { "de-DE": "Bald" }, path: "bald" },
      publishAt,
      withdrawAt: publishAt + HOUR,
    },
  ]);
  expect(await site.status("/de-DE/bald")).toBe(302);
  await site.passTime(HOUR);
  expect(await site.status("/de-DE/bald")).toBe(200);
  await site.passTime(HOUR);
  expect(await site.status("/de-DE/bald")).toBe(302);
});

test("a cold isolate with warm KV needs two round trips in sequence", async () => {
  const paths = ["produkt-detail/aurelin", "magazin-artikel/destillation", "signatur-detail/loewenzahn"];
  for (const [edge, path] of paths.entries()) await site.text(`/de-DE/${path}`, { edge });
  await site.idle();
  await site.restart();

  for (const [edge, path] of paths.entries()) {
    await site.faults({ inStep: true }, edge);
    const calls = await site.callsDuring(
      async () => expect(await site.source(`/de-DE/${path}`, { edge })).toBe("kv"),
      edge,
    );
    const reads = calls.filter(({ binding }, index) => binding === "kv" || index === 0);
    expect(Math.max(...reads.map(({ trip }) => trip)), path).toBe(2);
  }
});
