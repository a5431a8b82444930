import { expect, test } from "vitest";
import { DAY, HOUR } from "#domain/time.ts";
import { png, signUp } from "../support/samples.js";
import { startSite } from "../support/site.js";
import { ANY } from "../support/stored.js";

// Cloudflare's services fail here as their docs say that they do.

const site = startSite();
const failing = () => site.stored.mails.values("attempts", { lastError: ANY });

test("a mail that is refused for good is shown, and not tried again", async () => {
  await site.faults({ mail: { down: true, code: "E_VALIDATION_ERROR" } });
  await site.ask("/de-DE/newsletter", { form: signUp("anna@example.test") });
  await expect.poll(failing).toEqual([1]);
  await site.runCron(Date.now() + DAY);
  await site.ask("/en-EN/outbox", { as: "admin", form: { intent: "retry" } });
  expect(await failing()).toEqual([1]);
  expect(await site.text("/en-EN/outbox", { as: "admin" })).toMatch(/E_VALIDATION_ERROR.*refused for good/);
});

test("a suppressed address is tried for eight days, and the admins hear at once if it is a safety mail", async () => {
  await site.faults({ mail: { down: true, code: "E_RECIPIENT_SUPPRESSED", matching: "safety@" } });
  await site.ask("/de-DE/nebenwirkung-melden", { form: { reaction: "Atemnot" } });
  await site.idle();
  expect(await site.subjects("admin@example.test")).toEqual(["Eine E-Mail zur Arzneimittelsicherheit wurde abgelehnt"]);
  await site.runCron(Date.now() + 7 * DAY);
  expect(await site.subjects("admin@example.test")).toHaveLength(1);
  await site.faults({});
  await site.runCron(Date.now() + 7.5 * DAY);
  expect(await site.subjects("safety@example.test")).toEqual(["Ein Bericht mit Meldefrist liegt im Register"]);
});

test("a mail that may yet get through is tried again, and admins hear of it once a day", async () => {
  await site.faults({ mail: { down: true, code: "E_RATE_LIMIT_EXCEEDED", matching: "anna@" } });
  await site.ask("/de-DE/newsletter", { form: signUp("anna@example.test") });
  await expect.poll(failing).toEqual([1]);
  const tomorrow = Math.ceil(Date.now() / DAY) * DAY;
  for (const hours of [2, 4, 6]) await site.runCron(tomorrow + hours * HOUR);
  expect(await failing()).toEqual([4]);
  expect(await site.mails("admin@example.test")).toMatchObject([{ subject: "E-Mails der Website bleiben liegen" }]);
});

test.each([
  [9422, "allowance of Cloudflare Images is used up"],
  [undefined, "Cloudflare Images is not answering"],
])("a failure of Images with the code %s is not blamed on the picture", async (code, cause) => {
  await site.faults({ images: { down: true, code } });
  expect(await site.upload("a.png", await png())).toMatchObject({ status: 503, text: expect.stringContaining(cause) });
});

test("KV's limit of one write a second is no error", async () => {
  await site.faults({ kv: { down: true, matching: "put", message: "KV PUT failed: 429 Too Many Requests" } });
  expect(await site.status("/de-DE")).toBe(200);
  await expect.poll(async () => (await site.calls()).some(({ detail }) => detail.startsWith("put"))).toBe(true);
  await site.status("/de-AT");
  expect(site.logs.filter((line) => line.includes("error"))).toEqual([]);
});

test("a request with a token in its path writes no line, since Workers Logs would store the path with it", async () => {
  const token = "ab12".repeat(12);
  const routes = () => site.logs.flatMap((line) => /"route":"(.*?)"/.exec(line)?.[1] ?? []);
  await site.status(`/de-DE/reset-password/${token}`);
  await site.faults({ d1: { down: true } });
  await site.status(`/api/newsletter/unsubscribe/${token}`, { method: "POST" });
  await site.faults({});
  expect(site.logs).toEqual([]);

  await site.status("/de-DE/suche?q=geheim");
  await expect.poll(routes).toEqual(["/de-DE/reset-password/:id", "/api/newsletter/unsubscribe/:key", "/de-DE/suche"]);
  expect(site.logs.join()).not.toMatch(/ab12ab12|geheim/);
});
