import { expect, test } from "vitest";
import { DAY, HOUR } from "#domain/time.ts";
import { message, pdf, signUp } from "../support/samples.js";
import { ADDRESS, startSite } from "../support/site.js";
import { ANY } from "../support/stored.js";

const site = startSite();
const subscribe = (mail, more, options) =>
  site.ask("/api/contact/send_newsletter_verification", { json: { ...signUp(mail), ...more }, ...options });
const subscriber = (email) => site.stored.subscribers.one({ email });
const sent = (email) => site.stored.messages({ email });
const failing = () => site.stored.mails({ lastError: ANY });

async function scan(path) {
  for (const method of ["GET", "HEAD"]) expect(await site.status(path, { method })).toBeLessThan(400);
}

test("a scanner confirms and unsubscribes nothing; the buttons and the one-click POST do", async () => {
  await subscribe(" Anna@Example.TEST ", { language: "it-IT" });
  const confirm = await site.mailedPath("anna@example.test", "newsletter-confirm");
  expect((await site.mails("anna@example.test"))[0].html).toContain('lang="it-IT"');
  await scan(confirm);
  expect((await subscriber("anna@example.test")).confirmedAt).toBeNull();
  await site.ask(confirm, { form: { intent: "" } });

  const row = (await site.text("/de-DE/subscriber-export", { as: "admin" })).split("\r\n")[1];
  expect(row).toMatch(/^anna@example.test;user;1;Anna;Probe;DE;it-IT;.{20,};20\S+Z;20\S+Z;https/);
  const leave = row.split(";").at(-2).replace(ADDRESS, "");
  await scan(leave);
  await scan(await site.mailedPath("anna@example.test", "newsletter-unsubscribe"));
  expect(await subscriber("anna@example.test")).toBeDefined();
  expect(await site.status(leave, { form: { "List-Unsubscribe": "One-Click" } })).toBe(200);
  expect(await subscriber("anna@example.test")).toBeUndefined();
});

test("a double click makes one record and one mail", async () => {
  const form = message("double@example.test", { proof: pdf() });
  expect(await Promise.all([1, 2, 3].map(() => site.status("/de-DE/kontakt", { form, from: "one" })))).toEqual([
    200, 200, 200,
  ]);
  expect(await sent("double@example.test")).toHaveLength(1);
  await Promise.all([1, 2, 3].map(() => subscribe("double@example.test", {}, { from: "one" })));
  expect(await site.stored.mails({ recipient: "double@example.test" })).toHaveLength(1);
});

test("a bot is thanked, and reaches neither the inbox nor anyone's mailbox", async () => {
  expect(await site.status("/de-DE/kontakt", { form: message("bot@example.test", { website: "x" }) })).toBe(200);
  expect(await sent("bot@example.test")).toEqual([]);
  await subscribe("bot@example.test", { website: "x" });
  expect(await site.stored.mails()).toEqual([]);
});

test("a flood gets 429 with Retry-After", async () => {
  const answers = [];
  for (let index = 0; index < 65; index++)
    answers.push(await site.ask("/de-DE/kontakt.data", { form: { intent: "" }, from: "flood" }));
  expect(answers.find(({ status }) => status === 429).headers.get("retry-after")).toBe("60");
});

test("nobody can make the site send one address more than five mails a day", async () => {
  const statuses = [];
  for (let index = 0; index < 7; index++) statuses.push((await subscribe(`victim+${index}@example.test`)).status);
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429, 429]);
});

test("a visitor's text stays text on staff screens and in exports, and is in no mail", async () => {
  const nasty = '=HYPERLINK("x")<img src=x>\r\nBcc: spy@example.test';
  await site.ask("/de-DE/kontakt", { form: message("nasty@example.test", { lastName: nasty, message: nasty }) });
  const [{ id }] = await sent("nasty@example.test");
  await site.mailedPath("team@example.com", `inbox/${id}`);
  const screen = await site.text(`/de-DE/inbox/${id}`, { as: "admin" });
  expect(screen).toContain("&lt;img src=x&gt;");
  expect(screen).not.toContain("<img src=x>");

  await subscribe("nasty@example.test", { surname: nasty });
  await site.ask(await site.mailedPath("nasty@example.test", "newsletter-confirm"), { form: { intent: "" } });
  expect(await site.text("/de-DE/subscriber-export", { as: "admin" })).toContain(`;"'=HYPERLINK(""x"")`);
  expect(JSON.stringify(await site.mails())).not.toContain("HYPERLINK");
  expect((await subscribe("a@example.test\r\nBcc: spy@example.test")).status).toBe(400);
});

test("a person's data is found, exported and erased, with their file", async () => {
  await site.ask("/de-DE/kontakt", { form: message("gone@example.test", { proof: pdf("gone") }) });
  await subscribe("gone@example.test");
  const personalData = () => site.json("/de-DE/personal-data-export?email=Gone@example.test", { as: "admin" });
  const { enquiries, newsletter } = await personalData();
  expect(enquiries).toHaveLength(1);
  expect(newsletter.lastName).toBe("Probe");
  expect(await site.text(`/api/inbox/attachment/${enquiries[0].id}`, { as: "admin" })).toContain("gone");

  await site.ask("/de-DE/personal-data", { as: "admin", form: { email: "gone@example.test" } });
  expect(await personalData()).toMatchObject({ enquiries: [], newsletter: null, mails: [] });
  await expect.poll(() => site.env.FILES.head(`private/${enquiries[0].attachment.blob}`)).toBeNull();
});

test("while mail fails, 100 submissions are accepted; afterwards overlapping cron runs deliver each once", async () => {
  await site.faults({ mail: { down: true } });
  const addresses = Array.from({ length: 100 }, (_, index) => `waiting-${index}@example.test`);
  for (const address of addresses) expect((await subscribe(address)).status).toBe(200);
  await expect.poll(failing).toHaveLength(100);
  expect(await site.text("/de-DE/outbox", { as: "admin" })).toContain("mail is down");

  await site.faults({});
  const later = Date.now() + HOUR;
  const calls = await site.callsDuring(() => Promise.all([1, 2, 3].map(() => site.runCron(later))));
  const delivered = calls.filter(({ binding }) => binding === "mail").map(({ detail }) => detail.replace("send ", ""));
  expect(delivered).toHaveLength(100);
  expect(new Set(delivered)).toEqual(new Set(addresses));
});

test("staff can retry a failing mail at once", async () => {
  await site.faults({ mail: { down: true } });
  await subscribe("retry@example.test");
  await expect.poll(() => site.text("/de-DE/outbox", { as: "admin" })).toContain("retry@example.test");
  await site.faults({});
  await site.ask("/de-DE/outbox", { as: "admin", form: { intent: "retry" } });
  expect(await site.mails("retry@example.test")).toHaveLength(1);
});

test("cron deletes unconfirmed sign-ups and finished messages once their time is up, and nothing else", async () => {
  for (const email of ["double@example.test", "nasty@example.test"])
    await site.ask("/de-DE/kontakt", { form: message(email) });
  for (const email of ["retry@example.test", "nasty@example.test"]) await subscribe(email);
  await site.ask(await site.mailedPath("nasty@example.test", "newsletter-confirm"), { form: { intent: "" } });
  const [{ id }] = await sent("double@example.test");
  await site.ask(`/de-DE/inbox/${id}`, { as: "admin", form: { intent: "done" } });
  await site.runCron(Date.now() + 29 * DAY);
  expect(await subscriber("retry@example.test")).toBeDefined();
  await site.runCron(Date.now() + 31 * DAY);
  expect(await site.stored.subscribers.values("email")).toEqual(["nasty@example.test"]);
  expect(await sent("double@example.test")).toHaveLength(1);
  await site.runCron(Date.now() + 366 * DAY);
  expect(await site.stored.messages.values("email")).toEqual(["nasty@example.test"]);
});

/** Sign-ups whose mails failed in an outage, each due again before any later mail is. */
async function failedSignUps(count) {
  await site.faults({ mail: { down: true } });
  await subscribe("first@example.test");
  await expect.poll(failing).toHaveLength(1);
  const [{ id: _, cause: __, ...first }] = await failing();
  await site.stored.mails.add(
    Array.from({ length: count - 1 }, (___, index) => ({ ...first, recipient: `waiting-${index}@example.test` })),
  );
}

test("after an outage with 500 sign-ups waiting, a password reset goes out first", async () => {
  await failedSignUps(500);
  await site.ask("/api/expert/forgot", { json: { email: "professional@example.test" } });
  await expect.poll(failing).toHaveLength(501);
  await site.faults({});

  const calls = await site.callsDuring(() => site.runCron(Date.now() + HOUR));
  const delivered = calls.filter(({ binding }) => binding === "mail");
  expect(delivered).toHaveLength(501);
  expect(delivered[0].detail).toBe("send professional@example.test");
});

test('"Retry all" sends all', async () => {
  await failedSignUps(120);
  expect(await site.text("/en-EN/outbox", { as: "admin" })).toContain("1–50 of 120");
  await site.faults({});
  await site.ask("/de-DE/outbox", { as: "admin", form: { intent: "retry" } });
  await expect.poll(() => site.mails()).toHaveLength(120);
});

test("subscribers are found however they are spelled", async () => {
  await site.ask("/de-DE/newsletter", { form: { ...signUp("aenne@example.test"), surname: "Öztürk" } });
  await site.stored.subscribers.change({}, { folded: null });
  for (const q of ["Aenne@", "öztürk"])
    expect(await site.text(`/de-DE/subscribers?q=${q}`, { as: "admin" })).toContain(">aenne@example.test<");
});
