import { once } from "node:events";
import { createServer } from "node:http";
import { Provider } from "oidc-provider";
import { afterAll, beforeEach, expect, test } from "vitest";
import { adminLink } from "#cli/create-admin.ts";
import { ADDRESS, startSite } from "#test/support/site.js";
import { PASSWORD } from "#test/support/templates.js";
import { viewerOf } from "#worker/services/accounts/sessions.ts";

const SECRET = "sign-on-secret-4711";
const server = createServer();
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => server.close().closeAllConnections());
const issuer = `http://127.0.0.1:${server.address().port}`;

/** Whoever signs in at the provider next. */
let person;
const provider = new Provider(issuer, {
  clients: [
    {
      client_id: "site",
      client_secret: SECRET,
      redirect_uris: [`${ADDRESS}/api/sign-on/return`],
      token_endpoint_auth_method: "client_secret_post",
    },
  ],
  claims: { email: ["email", "email_verified"], profile: ["name"] },
  features: { devInteractions: { enabled: false } },
  findAccount: (_, accountId) => ({ accountId, claims: () => person }),
});
const answer = provider.callback();
async function signInAtProvider(request, response) {
  const grant = new provider.Grant({ accountId: person.sub, clientId: "site" });
  grant.addOIDCScope("openid email profile");
  await provider.interactionFinished(request, response, {
    login: { accountId: person.sub },
    consent: { grantId: await grant.save() },
  });
}
server.on(
  "request",
  (request, response) => void (request.url.startsWith("/interaction/") ? signInAtProvider : answer)(request, response),
);

const site = startSite({ variables: { SIGN_ON_SECRET: SECRET } });
const configure = (more) =>
  site.save("site", "site", (data) => Object.assign(data.signOn, { issuer, clientId: "site" }, more));
beforeEach(() => configure());

const cookiesOf = ({ headers }) => headers.getSetCookie().map((one) => one.split(";")[0]);

/** Goes to the provider and back. Tells who is then signed in, or the login page's notice. */
async function signOn(claims, { link = "", tamper = (query) => query } = {}) {
  person = claims;
  const left = await site.ask(`/api/sign-on/login?language=en-EN&link=${link}`);
  const jar = [];
  let next = left.location;
  while (!next.startsWith(ADDRESS)) {
    const response = await fetch(new URL(next, issuer), { redirect: "manual", headers: { cookie: jar.join("; ") } });
    jar.unshift(...cookiesOf(response));
    next = response.headers.get("location");
  }
  const back = await site.ask(`/api/sign-on/return${tamper(new URL(next).search)}`, {
    headers: { cookie: cookiesOf(left).join("; ") },
  });
  const token = cookiesOf(back)
    .find((one) => one.startsWith("staff_session="))
    ?.split("=")[1];
  if (!token) return { notice: /notice=(\w+)/.exec(back.location)[1] };
  return { token, email: (await viewerOf(site.env, [token])).staff.email };
}

const verified = (sub, mailbox) => ({ sub, email: `${mailbox}@example.test`, email_verified: true });
const withPassword = (mailbox) =>
  site.status("/api/users/authenticate", { json: { email: `${mailbox}@example.test`, password: PASSWORD } });

test("a verified address connects an account once, and from then on only the subject counts", async () => {
  expect(await signOn({ ...verified("1", "viewer"), email_verified: false })).toEqual({ notice: "notInvited" });
  expect(await signOn(verified("9", "stranger"))).toEqual({ notice: "notInvited" });
  expect(await signOn(verified("1", "viewer"))).toMatchObject({ email: "viewer@example.test" });
  expect(await signOn(verified("1", "admin"))).toMatchObject({ email: "viewer@example.test" });
  expect(await signOn(verified("2", "viewer"))).toEqual({ notice: "notInvited" });
  await site.stored.staff.change({ email: "viewer@example.test" }, { disabled: true });
  expect(await signOn(verified("1", "viewer"))).toEqual({ notice: "notInvited" });
});

test("an invitation or a mailed link lets somebody in whose address the provider does not verify, once", async () => {
  await site.ask("/en-EN/user-management", { as: "admin", form: { email: "new@example.test", role: "service_de" } });
  await site.ask("/en-EN/company-sign-on", {
    as: "admin",
    form: { intent: "link", id: await site.accountId("safety") },
  });
  for (const [mailbox, page] of [
    ["new", "register"],
    ["safety", "connect-account"],
  ]) {
    const [, link] = /sign-on\/login\?link=(\w+)/.exec(
      await site.text(await site.mailedPath(`${mailbox}@example.test`, page)),
    );
    expect(await signOn({ sub: mailbox }, { link })).toMatchObject({ email: `${mailbox}@example.test` });
    expect(await signOn({ sub: "other" }, { link })).toEqual({ notice: "notInvited" });
  }
  expect(await site.stored.staff.one({ email: "new@example.test" })).toMatchObject({ roles: ["service_de"] });
});

test("a return that another browser began is refused", async () => {
  const tamper = (query) => query.replace("state=", "state=x");
  expect(await signOn(verified("1", "admin"), { tamper })).toEqual({ notice: "signOnFailed" });
});

test("it can be required once it has worked, which ends password logins, and create-admin is the way back in", async () => {
  expect((await configure({ isRequired: true })).status).toBe(400);
  await site.session("viewer");
  const { token } = await signOn(verified("1", "admin"));
  expect((await configure({ isRequired: true })).status).toBeLessThan(400);
  expect(await site.status("/api/content/page", { as: "viewer" })).toBe(401);
  expect(await site.status("/api/content/page", { token })).toBe(200);
  expect(await withPassword("admin")).toBe(401);
  expect(await withPassword("viewer")).toBe(401);
  await adminLink(site.env, "viewer@example.test");
  expect(await withPassword("admin")).toBe(401);
  expect(await withPassword("viewer")).toBe(200);
});

test("roles that see personal data need a second factor or the provider, and an older site has that as a to-do", async () => {
  await site.publish("brand", "brand", (brand) => (brand.demo = false));
  expect(await site.text("/en-EN/office", { as: "admin" })).toContain("Require a second factor");
  await site.publish("site", "site", (data) => (data.protectsPersonalData = true));
  const { token } = await signOn(verified("1", "safety"));
  const statusFor = (who) => site.status("/api/content/safetyNotice", who);
  expect({
    password: await statusFor({ as: "safety" }),
    provider: await statusFor({ token }),
    viewer: await statusFor({ as: "viewer" }),
  }).toEqual({ password: 403, provider: 200, viewer: 200 });
});
