import { request } from "node:http";
import { expect, test } from "vitest";
import { message, png } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const PAGES = [
  "/de-DE",
  "/de-DE/arzneimittel",
  "/de-DE/produkt-detail/aurelin",
  "/de-DE/suche?q=arnika",
  "/api/product/all?language=de-DE",
  "/api/health",
];
const statuses = () => Promise.all(PAGES.map((path) => site.status(path)));
const ALL_WELL = PAGES.map(() => 200);

test("with D1 down visitors still get pages, on a cold edge too, and a save gets 503", async () => {
  expect(await statuses()).toEqual(ALL_WELL);
  await site.faults({ d1: { down: true } });
  await site.passTime(5000);
  expect(await statuses()).toEqual(ALL_WELL);
  expect(await site.saveText("footer-disclaimer", "x")).toMatchObject({ status: 503, json: { code: "unavailable" } });
  expect(
    await site.ask("/de-DE/kontakt", { form: message("a@example.test", { message: "Mein langer Text" }) }),
  ).toMatchObject({ status: 503, text: expect.stringContaining(">Mein langer Text</textarea>") });

  await site.restart();
  await site.faults({ d1: { down: true } });
  expect(await statuses()).toEqual(ALL_WELL);
});

test("what is in no cache gets 503, with the id of its one log line", async () => {
  await site.faults({ d1: { down: true } });
  const { status, headers, text } = await site.ask("/it-IT/suche?q=privatissimo", { headers: { accept: "text/html" } });
  const id = headers.get("x-request-id");
  expect(status).toBe(503);
  expect(text).toContain(id);
  await expect
    .poll(() => site.logs.filter((line) => line.includes(id) && line.includes('"status":503')))
    .toHaveLength(1);
  expect(site.logs.join("\n")).not.toContain("privatissimo");
});

test.each([
  ["down", { down: true }],
  ["holding garbage", { replace: ['"', "'"] }],
  ["holding other JSON", { replace: ['"key"', '"other"'] }],
])("with KV %s everything works", async (name, kv) => {
  await statuses();
  await site.restart();
  await site.faults({ kv });
  expect(await statuses()).toEqual(ALL_WELL);
  await site.saveText("footer-disclaimer", `KV is ${name}`);
  expect(await site.text("/de-DE")).toContain(`KV is ${name}`);
});

test("with R2 down pages render, and an upload fails cleanly", async () => {
  await site.faults({ r2: { down: true } });
  const before = await site.stored.version();
  expect(await statuses()).toEqual(ALL_WELL);
  expect(await site.upload("a.png", await png())).toMatchObject({ status: 503, json: { code: "unavailable" } });
  expect(await site.stored.version()).toEqual(before);
});

/** Sends this much of a body that never ends. A server that waited for the rest would never answer. */
function unfinished(path, headers, bytes) {
  return new Promise((resolve, reject) => {
    const sending = request(site.url + path, { method: "POST", headers, agent: false }, ({ statusCode }) => {
      resolve(statusCode);
      sending.destroy();
    });
    sending.on("error", reject).flushHeaders();
    if (bytes > 0) sending.write(Buffer.alloc(bytes, " "));
  });
}

test.each([
  ["/api/texts", "application/json", 2 ** 20 + 1, 413],
  ["/de-DE/kontakt", "multipart/form-data; boundary=x", 11 * 2 ** 20 + 1, 413],
  ["/api/media?name=a", "application/pdf", 0, 400],
])(
  "a body far over the limit of %s is refused unread with Content-Length, and at the limit without",
  async (path, type, bytes, status) => {
    const headers = { "content-type": type, authorization: `Bearer ${(await site.session("admin")).token}` };
    expect(await unfinished(path, { ...headers, "content-length": 2 ** 30 }, 0)).toBe(413);
    expect(await unfinished(path, headers, bytes)).toBe(status);
  },
);
