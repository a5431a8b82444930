import { createSocket } from "node:dgram";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { formerHostsOf, openAccount } from "#cli/remote/account.ts";
import { writeConfig } from "#cli/remote/deployment.ts";
import { checkPreview, checkQuota } from "#cli/remote/mail-service.ts";
import { wranglerIn } from "#cli/remote/wrangler.ts";
import { offizin } from "../support/command.js";
import { scratchFolder } from "../support/site.js";
import { standIn } from "../support/stand-in.js";

// The real Wrangler, against stand-ins for Cloudflare's API and for DNS.

const ACCOUNTS = ["Kräuterhof", "Agentur"].map((name, index) => ({ name, id: String(index + 1).repeat(32) }));
const DATABASE = { uuid: "11111111-2222-3333-4444-555555555555", name: "offizin", version: "production" };

const api = await standIn(({ path, query }) => {
  const result = [
    [/^\/accounts$/, ACCOUNTS],
    [/^\/memberships$/, ACCOUNTS.map((account) => ({ account }))],
    [/\/d1\/database$/, Number(query.get("page")) > 1 ? [] : [DATABASE]],
    [/\/workers\/subdomain$/, { subdomain: "hof" }],
    [/\/workers\/domains$/, ["staging.site.test", "www.site.test"].map((hostname) => ({ hostname }))],
    [/^\/zones$/, query.get("name") === "site.test" ? [{ id: "zone" }] : []],
    [
      /^\/zones\/zone\/email\/sending\/subdomains$/,
      [
        { name: "mail.site.test", preview_enabled: true },
        { name: "site.test", preview_enabled: false },
      ],
    ],
    [/\/email\/sending\/limits$/, { quota: { value: 200, unit: "day" }, usage: null }],
    [/\/d1\/database\/[\w-]+$/, DATABASE],
  ].find(([pattern]) => pattern.test(path))?.[1];
  const errors = result ? [] : [{ code: 10_000, message: "Authentication error" }];
  return [result ? 200 : 403, { success: Boolean(result), errors, messages: [], result }];
});

/** Has one A record for any `www` host, and knows no other name (RFC 1035, 4.1). */
const dns = createSocket("udp4", (query, from) => {
  const question = query.subarray(12, query.indexOf(0, 12) + 5);
  const exists = question.includes("www");
  const hasAnswer = exists && question.at(-3) === 1;
  const head = [...query.subarray(0, 2), 0x81, exists ? 0x80 : 0x83, 0, 1, 0, Number(hasAnswer), 0, 0, 0, 0];
  const answer = hasAnswer ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 60, 0, 4, 192, 0, 2, 7] : [];
  dns.send(Buffer.from([...head, ...question, ...answer]), from.port, from.address);
});
await once(dns.bind(0, "127.0.0.1"), "listening");
afterAll(() => void dns.close());

const useDns = `import dns from "node:dns/promises"; import { syncBuiltinESMExports } from "node:module";
  dns.setServers(["127.0.0.1:${dns.address().port}"]); syncBuiltinESMExports();`;
const LOGIN = { CLOUDFLARE_API_BASE_URL: api.address, CLOUDFLARE_API_TOKEN: "token", CLOUDFLARE_ACCOUNT_ID: "" };
const variables = { ...LOGIN, NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(useDns)}` };
const deploy = (cwd, ...args) => offizin(["deploy", ...args], { cwd, variables });

test("a domain that serves something is not taken unasked", async () => {
  const cwd = scratchFolder();
  expect(await deploy(cwd, "--domain", "www.site.test")).toMatchObject({
    code: 1,
    output: expect.stringMatching(/replaces the DNS records of www.site.test.*\n {2}A 192.0.2.7\n[^ ]/),
    errors: "Nothing was changed. To replace them, add --replace-dns.\n",
  });
  expect(api.requests).toEqual([]);
  expect(existsSync(join(cwd, "offizin.json"))).toBe(false);

  const { output } = await deploy(cwd, "--domain", "www.site.test", "--replace-dns", "--account", ACCOUNTS[1].id);
  expect(output).toContain("D1 database offizin exists.");
  expect(new Set(api.requests.map(({ path }) => path.split("/")[2]))).toEqual(new Set([ACCOUNTS[1].id]));
});

test("a staging host without records needs no question, and a login with several accounts is told to name one", async () => {
  const { output, errors } = await deploy(scratchFolder(), "--domain", "staging.site.test");
  expect(output).toBe("");
  expect(errors).toMatch(/^This login has several Cloudflare accounts.*--account ID\n {2}1{32} .+\n {2}2{32} .+\n$/);
});

test("an account without a workers.dev subdomain gets the remedy, before anything is created", async () => {
  const cwd = scratchFolder();
  api.fault = ({ path }) =>
    path.endsWith("/workers/subdomain")
      ? [404, { success: false, errors: [{ code: 10_007 }], result: null }]
      : undefined;
  const { code, errors } = await deploy(cwd, "--domain", "staging.site.test", "--account", ACCOUNTS[0].id);
  expect(code).toBe(1);
  expect(errors).toContain(`https://dash.cloudflare.com/${ACCOUNTS[0].id}/workers/onboarding`);
  expect(api.requests).toMatchObject([{ method: "GET", path: `/accounts/${ACCOUNTS[0].id}/workers/subdomain` }]);
  expect(existsSync(join(cwd, "offizin.json"))).toBe(false);
});

function signedIn() {
  for (const [name, value] of Object.entries(LOGIN)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return openAccount(wranglerIn(scratchFolder(), ACCOUNTS[0].id), ACCOUNTS[0].id);
}

test("the doctor fails Email preview and a quota that the site overrates, and says so when Cloudflare will not tell", async () => {
  const cloudflare = await signedIn();
  expect(await checkPreview(cloudflare, "post@mail.site.test")).toMatchObject({
    verdict: "FAIL",
    remedy: expect.stringContaining("preview off"),
  });
  expect(await checkPreview(cloudflare, "post@site.test")).toMatchObject({ verdict: "ok" });
  expect(await checkQuota(cloudflare, 1000)).toMatchObject({
    verdict: "FAIL",
    text: expect.stringContaining("quota is 200"),
  });
  expect(await checkQuota(cloudflare, 200)).toMatchObject({ verdict: "ok" });

  api.fault = [403, { success: false, errors: [{ code: 10_000 }] }];
  expect(await checkPreview(cloudflare, "post@site.test")).toMatchObject({ verdict: "note" });
  expect(await checkQuota(cloudflare, 200)).toMatchObject({ verdict: "note" });
});

test("the hosts that a site has left stay attached, unless one has gone to another Worker since", async () => {
  const former = {
    name: "site",
    address: "https://staging.site.test",
    formerHosts: ["site.hof.workers.dev", "given-away.site.test", "www.site.test"],
  };
  const planned = { name: "site", domain: "www.site.test", databaseId: "a", namespaceId: "b" };
  const formerHosts = await formerHostsOf(planned, former, await signedIn());
  expect(JSON.parse(readFileSync(writeConfig(scratchFolder(), { ...planned, formerHosts }), "utf8"))).toMatchObject({
    workers_dev: true,
    routes: ["www.site.test", "staging.site.test"].map((pattern) => ({ pattern, custom_domain: true })),
  });
});

test("a deployment has its account, its one domain, and logs without queries or invocations", () => {
  const deployment = {
    name: "site",
    account: ACCOUNTS[0].id,
    domain: "www.site.test",
    databaseId: "a",
    namespaceId: "b",
  };
  expect(JSON.parse(readFileSync(writeConfig(scratchFolder(), deployment), "utf8"))).toMatchObject({
    account_id: ACCOUNTS[0].id,
    routes: [{ pattern: "www.site.test", custom_domain: true }],
    observability: { redact_query_string: true, logs: { invocation_logs: false } },
  });
});
