import { join } from "node:path";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { backup } from "#cli/backup.ts";
import { withArchive } from "#cli/restore/restore.ts";
import { DAY, HOUR, MINUTE } from "#domain/time.ts";
import { releasesOf } from "#test/support/releases.js";
import { scratchFolder, startSite } from "#test/support/site.js";
import { standIn } from "#test/support/stand-in.js";
import { isAllowedAddress } from "../domain/address.ts";
import { nextAttempt } from "../domain/retries.ts";

const site = startSite();
const api = releasesOf(site);
const receiver = await standIn(() => [204]);

const post = (form) => site.ask("/en-EN/webhooks", { as: "admin", form });
const ALL = { published: "on", withdrawn: "on", notice: "on" };

/** Tells its secret. */
async function add(topics = ALL, path = "/hook") {
  const { text } = await post({ intent: "create", address: receiver.address + path, ...topics });
  return /whsec_[\w+/=]+/.exec(text)[0];
}
const act = async (intent) => post({ intent, id: (await site.stored.webhooks.one()).id });
const received = () => receiver.requests.map(({ body }) => JSON.parse(body));
const events = () => received().map(({ type, data }) => `${type} ${data.id}`);
async function later(time) {
  await site.passTime(time);
  await site.runCron();
}
const recall = () =>
  site.ask("/api/content/safetyNotice/recall", {
    as: "safety",
    method: "PUT",
    json: { data: { product: "aurelin", markets: ["DE"], batches: ["A-123"], text: { "de-DE": "Zurück" } } },
  });

test("a publication is delivered once, with a signature that the standard's library accepts, and names no person", async () => {
  await site.saveText("earlier", "Vor dem Webhook");
  const secret = await add();
  await site.saveText("greeting", "Hallo");
  await Promise.all([site.runCron(), site.runCron()]);
  await site.runCron();

  expect(receiver.requests).toHaveLength(1);
  const [{ body, headers }] = receiver.requests;
  expect(new Webhook(secret).verify(body, headers)).toEqual({
    type: "content.published",
    timestamp: expect.stringMatching(/Z$/),
    data: { site: site.env.SITE_ADDRESS, type: "text", id: "greeting@de-DE", revision: 1 },
  });
  const screen = await site.text("/en-EN/webhooks", { as: "admin" });
  expect(screen).toContain("content.published · text/greeting@de-DE");
  expect(screen).not.toContain(secret);
});

test("each webhook gets the events that it has asked for, and nothing of drafts or of what only staff see", async () => {
  await add({ withdrawn: "on" }, "/withdrawn");
  await add({ notice: "on" }, "/notices");
  await add({ published: "on" }, "/published");
  await site.publish("product", "aurelin", (product) => (product.header["de-DE"] = "Entwurf"), { step: "draft" });
  await site.publish("wording", "de", { phrases: "wunderbar" });
  await recall();
  await site.ask("/de-DE/safety-notice-edit/recall", { as: "safety", form: { intent: "withdraw" } });
  await site.ask("/de-DE/product-edit/betulan", { as: "admin", form: { intent: "withdraw" } });
  await site.runCron();

  const sentTo = (path) =>
    events()
      .filter((_, index) => receiver.requests[index].path === path)
      .toSorted();
  expect(sentTo("/notices")).toEqual(["safety_notice.published recall", "safety_notice.withdrawn recall"]);
  expect(sentTo("/withdrawn")).toEqual(["content.withdrawn betulan"]);
  expect(sentTo("/published")).toEqual([]);
});

test("a scheduled release fires at its time, though nobody visits the site", async () => {
  await add();
  const release = await api.create("Frühling", site.now() + HOUR);
  await site.saveText("greeting", "Frühling", { release });
  await api.take(release, "publish");
  await later(50 * MINUTE);
  expect(events()).toEqual([]);

  await later(11 * MINUTE);
  expect(events()).toEqual(["content.published greeting@de-DE"]);
});

test("a failed delivery is retried under the same id, given up after ten attempts, and can be sent again", async () => {
  await add();
  receiver.fault = [500];
  await site.saveText("greeting", "Hallo");
  await site.runCron();
  for (let day = 0; day < 10; day++) await later(DAY + MINUTE);
  expect(receiver.requests).toHaveLength(10);
  expect(new Set(receiver.requests.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  expect(await site.text("/en-EN/office", { as: "admin" })).toContain("Webhooks that do not arrive");

  const again = async () => post({ intent: "again", id: (await site.stored.deliveries.one()).id });
  expect((await again()).text).toContain("the receiver answered with HTTP 500");
  receiver.fault = undefined;
  expect((await again()).status).toBe(200);
  expect(await site.stored.deliveries.one()).toMatchObject({ state: "delivered", attempts: 12 });
  expect(await site.text("/en-EN/office", { as: "admin" })).not.toContain("Webhooks that do not arrive");
});

test("a redirect is a failure, and is not followed", async () => {
  await add();
  receiver.fault = ({ path }) => (path === "/hook" ? [307, "", { location: "/elsewhere" }] : undefined);
  expect((await act("test")).text).toContain("HTTP 307");
  expect(receiver.requests.map(({ path }) => path)).toEqual(["/hook"]);
});

test("a receiver that answers 410 gets no more, and what has waited follows once it is resumed", async () => {
  await add();
  receiver.fault = [410];
  await site.saveText("first", "Eins");
  await site.runCron();
  await site.saveText("second", "Zwei");
  await later(HOUR);
  expect(events()).toEqual(["content.published first@de-DE"]);

  receiver.fault = undefined;
  await act("resume");
  await site.runCron();
  expect(await site.stored.deliveries.values("state")).toEqual(["delivered", "delivered"]);
});

test("a safety notice overtakes a large release, and a receiver that is down gets few requests", async () => {
  await add();
  const texts = Array.from({ length: 600 }, (_, index) => ({
    frontendId: `text-${index}`,
    language: "de-DE",
    content: "Text",
  }));
  await site.seed(texts.map((data) => ({ type: "text", id: `${data.frontendId}@de-DE`, data })));
  await recall();
  receiver.fault = [503];
  await site.runCron();
  expect(events()).toContain("safety_notice.published recall");
  expect(events()).toHaveLength(5);

  receiver.fault = undefined;
  for (let run = 0; run < 3; run++) await later(MINUTE);
  expect(await site.stored.deliveries({ state: "delivered" })).toHaveLength(602);
});

test("a form that is sent twice makes one webhook, and an address has only one", async () => {
  const form = { intent: "create", address: receiver.address, submission: crypto.randomUUID(), ...ALL };
  const [first, second] = [await post(form), await post(form)].map(({ text }) => /whsec_[\w+/=]+/.exec(text)[0]);
  expect(second).toBe(first);
  expect((await post({ ...form, submission: crypto.randomUUID() })).text).toContain("for this address already");
  expect((await post({ intent: "create", address: `${receiver.address}/other` })).text).toContain("at least one event");
  expect(await site.stored.webhooks()).toHaveLength(1);
});

test("a deployment neither takes nor sends to an address that only a local site may have", async () => {
  await add();
  const stored = await site.stored.webhooks.one();
  await site.reset({ variables: { LOCAL: "" } });
  expect((await post({ intent: "create", address: receiver.address, ...ALL })).text).toContain(
    "Enter a public address",
  );
  await site.stored.webhooks.add([stored]);
  expect((await act("test")).text).toContain("could not be reached");
  expect(receiver.requests).toEqual([]);
});

test.each([
  ["https://hooks.example.com/a?b=c", true],
  ["https://bücher.example.org:8443/", true],
  ["http://hooks.example.com/", false],
  ["https://name:word@hooks.example.com/", false],
  ["https://192.0.2.1/", false],
  ["https://3221225985/", false],
  ["https://[2001:db8::1]/", false],
  ["https://intranet/", false],
  ["https://shop.internal/", false],
  ["https://shop.internal./", false],
  ["https://localhost/", false],
  ["hooks.example.com", false],
])("a deployment sends to %s: %s", (address, isAllowed) => {
  expect(isAllowedAddress(address, false)).toBe(isAllowed);
});

test("Retry-After puts an attempt off, by a day at most, and never brings it forward", () => {
  expect(nextAttempt(1, 0, "120")).toBe(2 * MINUTE);
  expect(nextAttempt(1, 0, new Date(HOUR).toUTCString())).toBe(HOUR);
  expect(nextAttempt(1, 0, "9999999")).toBe(DAY);
  expect(nextAttempt(2, 0, "1")).toBe(5 * MINUTE);
  expect(nextAttempt(2, 0, "soon")).toBe(5 * MINUTE);
});

test("a restore brings no removed webhook back, and a copy of the site pauses those that it gets", async () => {
  await add();
  const archive = join(scratchFolder(), "site.tar.gz");
  await backup(site.env, archive, () => {});
  await act("remove");
  await withArchive(archive, (load) => load(site.env, false));
  expect(await site.stored.webhooks()).toEqual([]);

  await site.reset({ content: "empty" });
  await withArchive(archive, (load) => load(site.env, false));
  await site.saveText("greeting", "In der Kopie");
  await site.runCron();
  expect(await site.stored.webhooks()).toMatchObject([{ stopped: "restored" }]);
  expect(receiver.requests).toEqual([]);
});
