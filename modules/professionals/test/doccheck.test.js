import { createHash, randomUUID } from "node:crypto";
import { beforeEach, expect, test } from "vitest";
import { parseRevision } from "#domain/content/revisions.ts";
import { application } from "#test/support/samples.js";
import { ADDRESS, startSite } from "#test/support/site.js";
import { standIn } from "#test/support/stand-in.js";

const SECRET = "doccheck-secret-4711";
const grants = new Map();
const docCheck = await standIn(({ path, body, headers }) => {
  if (path === "/api/users/data") return [200, grants.get(headers.authorization.slice(7)).person];
  const form = Object.fromEntries(new URLSearchParams(body));
  const grant = grants.get(form.code);
  const challenge = createHash("sha256").update(form.code_verifier).digest("base64url");
  if (form.client_secret !== SECRET || !grant || grant.isUsed || grant.challenge !== challenge)
    return [400, { error: "invalid_grant", error_description: "The code is not valid." }];
  grant.isUsed = true;
  return [200, { access_token: form.code, token_type: "Bearer", expires_in: 3600 }];
});
const site = startSite({ hurry: 10, variables: { DOCCHECK_ADDRESS: docCheck.address, DOCCHECK_SECRET_DE: SECRET } });
docCheck.onHang = () => site.passTime(5000);

const licence = (name) => site.publish("market", "DE", (data) => (data.docCheck = { clientId: "7", licence: name }));
beforeEach(() => licence("business"));

const WANTED = "/de-DE/fachkreis-faq?page=1#lagerung";
const cookieOf = ({ headers }, name) =>
  headers
    .getSetCookie()
    .find((one) => one.startsWith(`${name}=`))
    ?.split(";")[0];

/** Leaves for DocCheck, and tells how the browser would come back. */
async function leave(person = {}) {
  const left = await site.ask(`/api/doccheck/login?language=de-DE&return=${encodeURIComponent(WANTED)}`);
  const { origin, pathname, searchParams: asked } = new URL(left.location);
  expect(origin + pathname).toEqual(`${docCheck.address}/de/authorize`);
  expect(asked.get("redirect_uri")).toEqual(`${ADDRESS}/api/doccheck/return`);
  const code = randomUUID();
  grants.set(code, { person, challenge: asked.get("code_challenge") });
  return {
    query: `code=${code}${asked.has("state") ? `&state=${asked.get("state")}` : ""}`,
    cookie: cookieOf(left, "doccheck"),
  };
}

async function comeBack({ query, cookie = "" }) {
  const answer = await site.ask(`/api/doccheck/return?${query}`, { headers: { cookie } });
  const token = cookieOf(answer, "professional_session")?.split("=")[1];
  return { token, to: /notice=(\w+)/.exec(answer.location)?.[1] ?? answer.location };
}

async function logIn(person, browser = randomUUID()) {
  const { query, cookie } = await leave(person);
  return comeBack({ query, cookie: `${cookie}; browser=${browser}` });
}

async function claim(token, email, page = "/de-DE/fachkreis-angaben?return=/de-DE/kasuistik") {
  const person = { salutation: "1", firstName: "Gesa", lastName: "Gast", profession: "doctor", terms: "on" };
  const form = { intent: "claim", ...person, email };
  expect(await site.status(page, { token, form })).toBe(200);
  return site.mailedPath(email, "fachkreis-angaben");
}

test("with the basic licence a professional reads at once, and reports after giving a name and confirming an address", async () => {
  await licence("basic");
  expect(await site.text("/de-DE/expert-login")).toContain("Mit DocCheck anmelden");
  expect(await site.text("/de-AT/expert-login")).not.toContain("/api/doccheck");
  const { token, to } = await logIn();
  expect(to).toEqual(WANTED);
  expect(await site.status("/de-DE/fachkreis-faq", { token })).toBe(200);
  expect(docCheck.requests.map(({ path }) => path)).toEqual(["/token"]);
  const forms = {
    kasuistik: undefined,
    "fachkreis-bestellung": {},
    "fachkreis-termine": { intent: "x", step: "book" },
  };
  for (const [path, form] of Object.entries(forms))
    expect((await site.ask(`/de-DE/${path}`, { token, form })).location).toMatch(
      `/fachkreis-angaben?return=%2Fde-DE%2F${path}`,
    );

  const confirmed = await site.ask(await claim(token, "gesa@example.test"), { token, form: { intent: "confirm" } });
  expect(confirmed.location).toBe("/de-DE/kasuistik");
  const member = cookieOf(confirmed, "professional_session").split("=")[1];
  expect(await site.text("/de-DE/kasuistik", { token: member })).toContain("Gesa Gast");
  expect(await site.status("/de-DE/fachkreis-faq", { token })).toBe(302);
});

test("an address alone opens no account, and only the guest who asked can follow the link", async () => {
  const person = { unique_id: "dc-1", email: "Professional@example.test" };
  const [stranger, owner] = [await logIn({ ...person, unique_id: "dc-2" }), await logIn(person)];
  expect(await site.status("/de-DE/fachkreis-profil", owner)).toBe(303);
  const link = await claim(owner.token, "professional@example.test");
  expect(await site.status(link, { token: stranger.token, form: { intent: "confirm" } })).toBe(404);
  await site.ask(link, { token: owner.token, form: { intent: "confirm" }, headers: { cookie: "browser=own" } });

  expect(await site.text("/de-DE/fachkreis-profil", await logIn({ unique_id: "dc-1" }, "own"))).toContain(
    "professional@example.test",
  );
  // A colleague with the same company password.
  expect(await site.status("/de-DE/fachkreis-profil", await logIn({ unique_id: "dc-1" }))).toBe(303);
  expect(await site.status("/de-DE/fachkreis-profil", stranger)).toBe(303);

  await site.stored.professionals.change({ email: "professional@example.test" }, { state: "suspended" });
  for (const named of [{ unique_id: "dc-1" }, { unique_id: "", email: person.email }])
    expect(await logIn(named)).toEqual({ to: "suspended", token: undefined });
  expect(await site.status("/de-DE/fachkreise", stranger)).toBe(302);
});

test("a stranger's unconfirmed application leaves no password on the account", async () => {
  const form = application("gesa@example.test");
  await site.ask("/de-DE/expert-register", { form });
  const { token } = await logIn();
  await site.ask(await claim(token, form.email), { token, form: { intent: "confirm" } });
  expect(await site.stored.professionals({ email: form.email })).toMatchObject([
    { state: "approved", passwordHash: null },
  ]);
});

test.each([true, false])("the return is bound to its browser and works once, with state: %s", async (withState) => {
  await licence(withState ? "business" : "basic");
  const [mine, theirs] = [await leave(), await leave()];
  const attempts = [
    { query: mine.query },
    { query: theirs.query, cookie: mine.cookie },
    { ...mine, query: "error=invalid_request" },
  ];
  if (withState) attempts.push({ ...mine, query: mine.query.split("&")[0] });
  for (const attempt of attempts) expect(await comeBack(attempt)).toEqual({ to: "failed", token: undefined });
  expect((await comeBack(mine)).to).toBe(WANTED);
  expect((await comeBack(mine)).to).toBe("failed");
});

test("nobody gets in while DocCheck refuses, hangs or talks nonsense, and its secret is in no log or page", async () => {
  const forData =
    (answer) =>
    ({ path }) =>
      path === "/token" ? undefined : answer;
  for (const fault of [
    [401, { error: "invalid_client" }],
    "hang",
    [200, "<html>"],
    [200, {}],
    forData([500, {}]),
    forData([200, []]),
  ]) {
    docCheck.fault = fault;
    expect(await logIn({ unique_id: "dc-1" })).toEqual({ to: "failed", token: undefined });
  }
  expect(site.logs.join()).toContain("invalid_client");
  expect(site.logs.join() + (await site.text("/de-DE/market-edit/DE", { as: "admin" }))).not.toContain(SECRET);
});

test("an older tab's failed return leaves the newer attempt alone, and the log has the cause", async () => {
  const [older, newer] = [await leave(), await leave()];
  const failed = await site.ask(`/api/doccheck/return?${older.query}`, { headers: { cookie: newer.cookie } });
  expect(failed.location).toContain("notice=failed");
  expect(cookieOf(failed, "doccheck")).toBeUndefined();
  expect((await comeBack(newer)).to).toBe(WANTED);
  await expect.poll(() => site.logs.join()).toMatch(/asking DocCheck.*state/);
});

test("0 means that DocCheck has no id or address", async () => {
  const { token } = await logIn({ unique_id: 0, email: 0 }, "own");
  await site.ask(await claim(token, "gesa@example.test"), {
    token,
    form: { intent: "confirm" },
    headers: { cookie: "browser=own" },
  });
  expect(await site.status("/de-DE/fachkreis-profil", await logIn({ unique_id: 0, email: 0 }, "own"))).toBe(303);
});

test("each licence asks for its own scopes, and a refusal is told with its reason", async () => {
  for (const [name, scope] of Object.entries({ basic: null, economy: "unique_id", business: "unique_id email" })) {
    await licence(name);
    expect(new URL((await site.ask("/api/doccheck/login")).location).searchParams.get("scope")).toBe(scope);
  }
  const { cookie } = await leave();
  const { to } = await comeBack({ cookie, query: "error=R0100_PROFESSION_NOT_ALLOWED" });
  expect(await site.text(`/de-DE/expert-login?notice=${to}`)).toContain("lässt Ihren Beruf");
  expect((await comeBack({ cookie, query: "error=access_denied" })).to).toBe("declined");
  expect(parseRevision({ type: "market", id: "DE" }, '{"docCheck":{"givesIdentity":true}}').docCheck.licence).toBe(
    "business",
  );
});

test("a guest who pressed the button for a seat has it once they have confirmed", async () => {
  const times = { start: "2099-05-04T18:00", end: "2099-05-04T19:30" };
  await site.publish("information", "new", {
    title: { "de-DE": "Rinde" },
    ...times,
    kind: "seminar",
    date: "2026-01-01",
    seats: 1,
    markets: ["DE"],
  });
  const { token } = await logIn();
  const { location } = await site.ask("/de-DE/fachkreis-online-seminare", {
    token,
    form: { intent: "rinde", step: "book" },
  });
  const confirmed = await site.ask(await claim(token, "gesa@example.test", location), {
    token,
    form: { intent: "confirm" },
  });
  expect(confirmed.location).toBe("/de-DE/fachkreis-online-seminare?item=rinde#rinde");
  expect(await site.stored.bookings.values("state")).toEqual(["booked"]);
});
