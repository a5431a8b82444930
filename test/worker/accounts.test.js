import { TOTP } from "otpauth";
import { expect, test } from "vitest";
import { MINUTE } from "#domain/time.ts";
import { visibleText } from "../support/crawl.js";
import { ADDRESS, startSite } from "../support/site.js";
import { PASSWORD } from "../support/templates.js";

const site = startSite();
const login = (mailbox, more, options) =>
  site.ask("/api/users/authenticate", {
    json: { email: `${mailbox}@example.test`, password: PASSWORD, ...more },
    ...options,
  });
const codeIn = (html) => /<code[^>]*>([^<]+)<\/code>/.exec(html)[1];

test("a login gives a token, roles and a cookie for one day, and logout ends it", async () => {
  const { json, headers } = await login("admin", { email: " Admin@Example.TEST " });
  expect(json.roles).toEqual(["Admin"]);
  expect(headers.get("set-cookie")).toMatch(/Max-Age=86400; Path=\/; HttpOnly; SameSite=Lax/);
  expect(await site.status("/api/images/web", { token: json.token })).toBe(200);
  await site.ask("/api/users/logout", { method: "POST", token: json.token });
  expect(await site.status("/api/images/web", { token: json.token })).toBe(401);
});

test.each(["//other.example/", "/%5Cother.example", "/\\other.example", "https://other.example"])(
  "a login never returns to %s",
  async (address) => {
    expect(
      (await site.ask("/de-DE/login", { form: { email: "admin@example.test", password: PASSWORD, return: address } }))
        .location,
    ).toBe("/de-DE");
  },
);

test("guessing is throttled per account and per client, and strangers cannot lock the owner out", async () => {
  await site.addStaff("owner", "view_only");
  expect((await login("owner", {}, { from: "home" })).status).toBe(200);
  const guesses = await Promise.all(
    Array.from({ length: 7 }, () => login("owner", { password: "wrong" }, { from: "stranger" })),
  );
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(5);
  expect(Number(guesses.find(({ status }) => status === 429).headers.get("retry-after"))).toBeGreaterThan(0);

  await Promise.all(Array.from({ length: 14 }, () => login("owner", { password: "wrong" })));
  expect((await login("owner")).status).toBe(429);
  expect((await login("owner", {}, { from: "home" })).status).toBe(200);

  await Promise.all(Array.from({ length: 25 }, (_, index) => login(`someone-${index}`, {}, { from: "sprayer" })));
  expect((await login("admin", {}, { from: "sprayer" })).status).toBe(429);
});

test("a reset link survives scanners, refuses a weak password, works once and ends all sessions", async () => {
  await site.addStaff("forgetful", "view_only");
  const { token } = await site.newSession("forgetful");
  const [known, unknown] = await Promise.all(
    ["forgetful", "unknown"].map((mailbox) =>
      site.text("/api/expert/forgot", { json: { email: `${mailbox}@example.test` } }),
    ),
  );
  expect(known).toBe(unknown);
  const path = await site.mailedPath("forgetful@example.test", "reset-password");
  for (const method of ["GET", "HEAD"]) expect(await site.status(path, { method })).toBe(200);

  expect(await site.ask(path, { form: { password: "kurz" } })).toMatchObject({
    status: 400,
    text: expect.stringContaining("8 bis 256 Zeichen"),
  });
  const form = { password: "Neues-Passwort-2" };
  expect(await site.status(path, { form })).toBe(200);
  expect(await site.status(path, { form })).toBe(404);
  expect((await login("forgetful", form)).status).toBe(200);
  expect(await site.status("/de-DE/office", { token })).toBe(302);
  expect(site.logs.filter((line) => line.startsWith("{")).join("\n")).not.toMatch(
    new RegExp(`${path.split("/").at(-1)}|${token}|scrypt|@example`),
  );
});

test("a registration link gives its role and no other, as often as it allows", async () => {
  const made = await site.text("/de-DE/registration-links", {
    as: "admin",
    form: { intent: "create", note: "Praktikum", role: "view_only", days: 1, maxUses: 1 },
  });
  const registrationLink = codeIn(made).replace(`${ADDRESS}/de-DE/register/`, "");
  const register = (email, more) =>
    site.ask("/api/users/register", {
      json: { email, password: PASSWORD, registrationLink, roles: ["Admin"], ...more },
    });
  expect((await register("a@example.test", { registrationLink: "guessed" })).status).toBe(403);
  expect(await register("a@example.test")).toMatchObject({ status: 201, json: { roles: ["view_only"] } });
  expect((await register("b@example.test")).status).toBe(403);
});

test("with two-factor login a password is not enough, and no code works twice", async () => {
  await site.addStaff("careful", "view_only");
  const act = (form) => site.text("/de-DE/account", { as: "careful", form });
  const [QR_CODE, RECOVERY_CODES] = ['alt="QR-Code für die App"', "diese Wiederherstellungscodes"];
  expect(await act({ intent: "begin", currentPassword: "guessed" })).not.toContain(QR_CODE);
  async function begin() {
    const page = await act({ intent: "begin", currentPassword: PASSWORD });
    expect(page).toContain(QR_CODE);
    return new TOTP({ secret: codeIn(page) });
  }
  const abandoned = await begin();
  await site.passTime(16 * MINUTE);
  const tooLate = await act({ intent: "enable", code: abandoned.generate({ timestamp: site.now() }) });
  expect(tooLate).not.toContain(QR_CODE);
  expect(visibleText(tooLate)).not.toContain(RECOVERY_CODES);
  const totp = await begin();
  const enabled = await act({ intent: "enable", code: totp.generate({ timestamp: site.now() }) });
  expect(visibleText(enabled)).toContain(RECOVERY_CODES);
  const recovery = codeIn(enabled);

  expect((await login("careful")).json.fields).toHaveProperty("code");
  for (const code of [totp.generate({ timestamp: site.now() + 30_000 }), recovery]) {
    expect((await login("careful", { code })).status).toBe(200);
    expect((await login("careful", { code })).status).toBe(401);
  }
  await site.ask("/de-DE/user-management/careful", { as: "admin", form: { intent: "resetTwoFactor" } });
  expect(await site.status("/api/images/web", { as: "careful" })).toBe(401);
  expect((await login("careful")).status).toBe(200);
});

test("where two-factor login is required, staff can do nothing but set it up", async () => {
  await site.addStaff("editor", "content_editor");
  await site.publish("site", "site", (data) => (data.requireTwoFactor = true));
  const { token } = (await login("editor")).json;
  expect(await site.ask("/de-DE/product-management", { token })).toMatchObject({ location: "/de-DE/account" });
  expect(await site.ask("/de-DE/product-edit/aurelin.data", { token, form: { intent: "save" } })).toMatchObject({
    status: 403,
    text: expect.stringContaining("verlangt die Zwei-Faktor-Anmeldung"),
  });
  const signedIn = await site.ask("/de-DE/login", { form: { email: "editor@example.test", password: PASSWORD } });
  expect(signedIn.location).toBe("/de-DE/account");
  expect(await site.saveText("a", "b", { as: "editor" })).toMatchObject({
    status: 403,
    text: expect.stringContaining("requires two-factor login"),
  });

  const act = (form) => site.text("/de-DE/account", { token, form });
  const page = await act({ intent: "begin", currentPassword: PASSWORD });
  expect(page).toContain("verlangt die Zwei-Faktor-Anmeldung");
  await act({ intent: "enable", code: new TOTP({ secret: codeIn(page) }).generate() });
  expect(await site.status("/de-DE/product-management", { token })).toBe(200);
});

test("a disabled account is out at once, and the last admin stays", async () => {
  await site.addStaff("leaver", "content_editor");
  expect(await site.status("/api/images/web", { as: "leaver" })).toBe(200);
  await site.ask("/de-DE/user-management/leaver", {
    as: "admin",
    form: { intent: "save", roles: "content_editor", disabled: "on" },
  });
  expect(await site.status("/api/images/web", { as: "leaver" })).toBe(401);

  const id = await site.accountId("admin");
  const refused = await site.ask(`/de-DE/user-management/${id}`, {
    as: "admin",
    form: { intent: "save", roles: "view_only" },
  });
  expect(refused).toMatchObject({ status: 400, text: expect.stringContaining("mindestens einen aktiven Admin") });
});

test("no staff screen or export holds a password hash", async () => {
  await site.addStaff("colleague", "view_only");
  const id = await site.accountId("professional");
  for (const path of [
    "user-management",
    "user-management/colleague",
    "account",
    "expert-management",
    `expert-management/${id}`,
    "expert-export",
    "personal-data-export?email=professional@example.test",
  ]) {
    expect(await site.ask(`/de-DE/${path}`, { as: "admin" }), path).toMatchObject({
      status: 200,
      text: expect.not.stringContaining("scrypt$"),
    });
  }
});

test("repeated reset requests count once", async () => {
  for (let times = 0; times < 7; times++)
    expect(await site.status("/api/expert/forgot", { json: { email: "professional@example.test" } })).toBe(200);
});

test("an office signs in at once, and its wrong passwords lock out no browser that has signed in before", async () => {
  const names = Array.from({ length: 30 }, (_, number) => `member${number}`);
  for (const name of names) await site.addStaff(name, "view_only");
  const answers = await Promise.all(names.map((name) => login(name, {}, { from: "office" })));
  expect(answers.map(({ status }) => status)).toEqual(names.map(() => 200));
  const [cookie] = answers[0].headers
    .getSetCookie()
    .find((one) => one.startsWith("browser="))
    .split(";");

  await Promise.all(
    [...names, ...Array(5).fill("member0")].map((name) => login(name, { password: "wrong" }, { from: "office" })),
  );
  expect((await login("member1", {}, { from: "office" })).status).toBe(429);
  expect((await login("member0", {}, { from: "office", headers: { cookie } })).status).toBe(200);
});

test("a reset link ends with a change of password", async () => {
  await site.ask("/de-DE/login", { form: { intent: "forgot", email: "admin@example.test" } });
  const link = await site.mailedPath("admin@example.test", "reset-password");
  const next = { password: "Ein-neues-Passwort-7", repeatPassword: "Ein-neues-Passwort-7" };
  expect(
    await site.status("/de-DE/account", {
      as: "admin",
      form: { intent: "password", currentPassword: PASSWORD, ...next },
    }),
  ).toBe(200);
  expect(await site.status(link, { form: next })).toBe(404);
});

test("someone who is suspended is told so, but only with the right password", async () => {
  await site.stored.professionals.change({ email: "professional@example.test" }, { state: "suspended" });
  const said = (password) =>
    site.text("/en-EN/expert-login", { form: { intent: "login", email: "professional@example.test", password } });
  expect(await said(PASSWORD)).toContain("<p>Your access to this site is suspended.");
  expect(await said("wrong")).toContain("<p>Please check your details");
});

test("a stale form does not give back the access that another admin has taken", async () => {
  const path = `/de-DE/user-management/${await site.accountId("viewer")}`;
  const [, shownState] = /name="shownState" value="([^"]+)"/.exec(await site.text(path, { as: "admin" }));
  const save = (more) =>
    site.status(path, { as: "admin", form: { intent: "save", roles: "view_only", shownState, ...more } });
  expect(await save({ disabled: "on" })).toBe(200);
  expect(await save()).toBe(409);
});
