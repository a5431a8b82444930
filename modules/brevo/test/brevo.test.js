import { beforeEach, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "#domain/time.ts";
import { signUp } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";
import { standIn } from "#test/support/stand-in.js";

const KEY = "xkeysib-0815";
const MISSING = [404, { code: "document_not_found", message: "Does not exist" }];
let account;
let clock;
beforeEach(() => {
  account = { folders: [], lists: [], webhooks: [], attributes: [{ name: "LASTNAME" }], contacts: new Map() };
  clock = Date.now();
});

function store(email, { listIds = [], unlinkListIds = [], ...values }) {
  const before = account.contacts.get(email) ?? { email, emailBlacklisted: false, listIds: [] };
  const lists = [...new Set([...before.listIds, ...listIds])].filter((id) => !unlinkListIds.includes(id));
  account.contacts.set(email, { ...before, ...values, listIds: lists, modifiedAt: new Date().toJSON() });
}

function answer({ method, path, headers, body }) {
  if (headers["api-key"] !== KEY) return [401, { code: "unauthorized", message: "Key not found" }];
  const json = body && JSON.parse(body);
  const [, kind] = /\/(folders|lists|webhooks|attributes)$/.exec(path) ?? [];
  if (kind && method === "GET")
    return kind === "webhooks" && account.webhooks.length === 0 ? [400, MISSING[1]] : [200, { [kind]: account[kind] }];
  if (kind) return [201, { id: account[kind].push({ ...json, id: account[kind].length + 1 }) }];
  const [, folderId] = /folders\/(\d+)$/.exec(path) ?? [];
  if (folderId) return [204, void Object.assign(account.folders[folderId - 1], json)];
  if (path.includes("/attributes/normal/"))
    return [201, { count: account.attributes.push({ name: path.split("/").at(-1) }) }];
  const [, listId] = /lists\/(\d+)\/contacts$/.exec(path) ?? [];
  if (listId)
    return [
      200,
      { contacts: [...account.contacts.values()].filter(({ listIds }) => listIds.includes(Number(listId))) },
    ];

  const email = json.email ?? decodeURIComponent(path.split("/").at(-1));
  if (method !== "POST" && !account.contacts.has(email)) return MISSING;
  if (method === "GET") return [200, account.contacts.get(email)];
  if (method === "DELETE") account.contacts.delete(email);
  else store(email, json);
  return method === "POST" ? [201, { id: 1 }] : [204];
}

const brevo = await standIn(answer);
const site = startSite({ hurry: 10, variables: { BREVO_ADDRESS: brevo.address, BREVO_API_KEY: KEY } });
brevo.onHang = () => site.passTime(5000);
beforeEach(() => site.stored.subscribers.remove().then(() => undefined));

const cron = (after = MINUTE) => site.runCron((clock += after));
const screen = () => site.text("/en-EN/brevo-status", { as: "admin" });
const ours = async () => (await site.stored.subscribers.values("email")).toSorted().map((email) => email.split("@")[0]);
const theirs = () =>
  [...account.contacts.values()]
    .flatMap(({ email, listIds }) =>
      listIds.map((id) => `${email.split("@")[0]}: ${account.lists[id - 1]?.name ?? id}`),
    )
    .toSorted((one, other) => one.localeCompare(other));
const add = (name, kind = "user", locale = "de-DE") =>
  site.stored.subscribers.add([
    {
      email: `${name}@example.test`,
      kind,
      locale,
      salutation: "0",
      firstName: "Vor",
      lastName: name,
      country: "DE",
      wording: "",
      requestedAt: 1,
      confirmedAt: 1,
      unsubscribeKey: name,
    },
  ]);

test("recipients go to a list for each kind and locale, and leaving, erasure and suspension take them off", async () => {
  await Promise.all([
    add("anna"),
    add("bruno", "user", "it-IT"),
    add("professional", "professional"),
    add("applicant", "professional"),
  ]);
  await site.ask("/de-DE/newsletter", { form: signUp("unconfirmed@example.test") });
  await cron();
  expect(theirs()).toEqual(["anna: user de-DE", "bruno: user it-IT", "professional: professional de-DE"]);
  expect(account.contacts.get("anna@example.test").attributes).toEqual({
    FIRSTNAME: "Vor",
    LASTNAME: "anna",
    COUNTRY: "DE",
  });
  expect(account.attributes).toHaveLength(3);
  expect(await screen()).toContain("The lists at Brevo are up to date.</p>");

  store("anna@example.test", { listIds: [99] });
  const id = await site.accountId("professional");
  const decide = (decision) =>
    site.ask(`/de-DE/expert-management/${id}`, { as: "admin", form: { intent: "decide", decision } });
  await decide("suspend");
  await site.ask("/api/newsletter/unsubscribe/anna", { method: "POST" });
  await site.ask("/de-DE/personal-data", { as: "admin", form: { email: "bruno@example.test" } });
  await cron();
  expect(theirs()).toEqual(["anna: 99"]);
  expect(account.contacts.size).toBe(1);
  await decide("approve");
  await cron();
  expect(theirs()).toContain("professional: professional de-DE");
  expect(await site.stored.brevoQueue()).toEqual([]);
});

test("the webhook needs its token, and an event that comes again does not undo a newer consent", async () => {
  await Promise.all(["anna", "bruno", "carla"].map((name) => add(name)));
  await cron();
  const [{ url, auth }] = account.webhooks;
  const report = (json, token = auth.token) => site.status(new URL(url).pathname, { token, json });
  const left = { event: "unsubscribe", email: "Anna@example.test", ts_event: Math.floor(Date.now() / 1000) - 5 };
  expect(await report(left, KEY)).toBe(401);
  expect(await report("nonsense")).toBe(400);
  expect(await report({ ...left, event: "opened" })).toBe(200);
  expect(await ours()).toHaveLength(3);

  store("anna@example.test", { emailBlacklisted: true });
  expect(await report(left)).toBe(200);
  expect(await report([{ event: "hard_bounce", email: "bruno@example.test" }])).toBe(200);
  await cron();
  expect(await ours()).toEqual(["carla"]);
  expect(theirs()).toEqual(["carla: user de-DE"]);

  await site.ask("/de-DE/newsletter", { form: signUp("anna@example.test") });
  await site.ask(await site.mailedPath("anna@example.test", "newsletter-confirm"), { form: {} });
  await report(left);
  await cron();
  expect(account.contacts.get("anna@example.test")).toMatchObject({ emailBlacklisted: false, listIds: [1] });
});

test("the nightly comparison finds what no webhook has told", async () => {
  await Promise.all(["anna", "bruno", "carla"].map((name) => add(name)));
  await cron();
  store("anna@example.test", { emailBlacklisted: true });
  account.contacts.delete("bruno@example.test");
  store("stranger@example.test", { listIds: [1] });
  await cron(DAY);
  expect(await ours()).toEqual(["bruno", "carla"]);
  expect(theirs()).toEqual(["bruno: user de-DE", "carla: user de-DE"]);
  expect(account.folders).toHaveLength(1);
  expect(account.lists).toHaveLength(1);
  expect(account.webhooks).toHaveLength(1);
});

test("a site that has moved and is then restored keeps its lists", async () => {
  await add("anna");
  await cron();
  account.folders[0].name = "Offizin staging.site.test";
  await cron(DAY);
  await site.stored.brevoState.remove();
  await cron(DAY);
  expect(account.folders.map(({ name }) => name)).toEqual(["Offizin www.site.test"]);
  expect(account.lists).toHaveLength(1);
});

test("an outage, nonsense, a lost answer and a 429 lose nothing, and the screen says so", async () => {
  await cron();
  await add("anna");
  const losesAnswer = (request) => (request.method === "POST" ? (answer(request), [502, "Bad gateway"]) : undefined);
  for (const fault of [
    [401, { code: "unauthorized" }],
    "hang",
    [200, "<html>"],
    [404, "<html>"],
    [200, {}],
    losesAnswer,
  ]) {
    brevo.fault = fault;
    await cron(11 * MINUTE);
    expect(await screen()).toMatch(/note bad" role="status">Brevo is taking nothing/);
  }
  brevo.fault = [429, { code: "too_many_requests" }, { "x-sib-ratelimit-reset": "1800" }];
  await cron(11 * MINUTE);
  Object.assign(brevo, { fault: undefined, requests: [] });
  await cron(20 * MINUTE);
  expect(brevo.requests).toEqual([]);

  await add("refused");
  brevo.fault = ({ body }) => (body.includes("refused@") ? [400, { code: "invalid_parameter" }] : undefined);
  await cron(HOUR);
  expect(theirs()).toEqual(["anna: user de-DE"]);
  expect(account.lists).toHaveLength(1);
  expect(await screen()).toMatch(/refused@example.test<\/td><td>400 invalid_parameter/);
  expect(site.logs.join() + (await screen()) + JSON.stringify(await site.stored.brevoState())).not.toContain(KEY);
});

test("someone who has left at Brevo can sign up again on the same day", async () => {
  const email = "dora@example.test";
  await cron();
  const [{ url, auth }] = account.webhooks;
  await site.ask("/de-DE/newsletter", { form: signUp(email) });
  await site.ask(await site.mailedPath(email, "newsletter-confirm"), { form: {} });
  await site.ask(new URL(url).pathname, { token: auth.token, json: { event: "unsubscribe", email } });
  await site.ask("/de-DE/newsletter", { form: signUp(email) });
  expect(await site.stored.subscribers.values("confirmedAt", { email })).toEqual([null]);
});
