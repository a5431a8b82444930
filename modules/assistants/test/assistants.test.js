import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { HOUR } from "#domain/time.ts";
import { releasesOf } from "#test/support/releases.js";
import { prizeDraw } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const api = releasesOf(site);

async function newToken(name, role = "assistant") {
  const { text } = await site.ask("/en-EN/token-management", { as: "admin", form: { intent: "create", name, role } });
  return /offizin_\w+/.exec(text)[0];
}

async function connect(token, options) {
  const client = new Client({ name: "test", version: "1" }, options);
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/api/mcp", site.url), { requestInit }));
  onTestFinished(() => client.close());
  async function attempt(name, input = {}) {
    const { isError = false, content } = await client.callTool({ name, arguments: input });
    return { isError, text: content[0].text };
  }
  return {
    client,
    async call(name, input) {
      const { isError, text } = await attempt(name, input);
      expect(isError, text).toBe(false);
      return JSON.parse(text);
    },
    async refusal(name, input) {
      const { isError, text } = await attempt(name, input);
      expect(isError, text).toBe(true);
      return text;
    },
  };
}

let token, assistant;
beforeEach(async () => {
  token = await newToken("Helfer");
  assistant = await connect(token);
});

const newRelease = async (who = assistant) => (await who.call("create_release", { name: "Entwurf" })).id;
const greeting = (release, content = "Hallo") => ({ frontendId: "greeting", language: "de-DE", content, release });

test("an assistant finds a product, changes it in a release, and a person publishes that, with the token's name on record", async () => {
  const { choices } = await assistant.call("find_items", { type: "product", q: "aurelin" });
  const key = { type: "product", id: choices[0].id };
  const { data, revision } = await assistant.call("read_item", key);
  data.header["de-DE"] = "Vom Assistenten";
  const release = await newRelease();
  expect(await assistant.call("check_wording", { type: "product", data })).toEqual([]);
  await assistant.call("write_item", { ...key, data, revision, release });

  expect((await assistant.call("read_release", { id: release })).changes).toEqual([{ ...key, action: "publish" }]);
  expect(await site.text("/de-DE/produkt-detail/aurelin")).not.toContain("Vom Assistenten");
  expect(await site.text(`/en-EN/release-management/${release}`, { as: "admin" })).toContain("Helfer (assistant ");

  await api.take(release, "publish");
  expect(await site.text("/de-DE/produkt-detail/aurelin")).toContain("Vom Assistenten");
  expect((await site.stored.revisions(key)).at(-1).author).toMatch(/^Helfer \(assistant \w{6}\)$/);
  expect(await site.text("/en-EN/records?locale=de-DE&subject=product/aurelin", { as: "admin" })).toContain(
    "Helfer (assistant ",
  );
});

test("it has these tools and no others, in the protocol's newest revision too", async () => {
  const newest = await connect(token, { versionNegotiation: { mode: "auto" } });
  expect(newest.client.getNegotiatedProtocolVersion() > assistant.client.getNegotiatedProtocolVersion()).toBe(true);
  const { tools } = await newest.client.listTools();
  const names = (isReadOnly) =>
    tools
      .filter(({ annotations }) => annotations.readOnlyHint === isReadOnly)
      .map(({ name }) => name)
      .toSorted()
      .join(" ");
  expect(names(false)).toBe("create_release write_item write_text");
  expect(names(true)).toBe(
    "check_wording describe_type find_items find_phrase list_items list_translation_tasks list_types read_item read_market_rules read_release search_site",
  );
  const [{ rules }] = await newest.call("read_market_rules", { market: "AT" });
  expect(rules.registered.audience).toBe("professional");
});

test("it sees what needs translating, and no longer what its release translates", async () => {
  await site.saveText("home-hero-header", "Un titolo", { language: "it-IT" });
  await site.saveText("home-hero-header", "Ein neuer Titel");
  const release = await newRelease();
  const open = async () => (await assistant.call("list_translation_tasks", { language: "it-IT" })).texts;
  expect(await open()).toContainEqual(expect.objectContaining({ frontendId: "home-hero-header", state: "stale" }));
  await assistant.call("write_text", {
    frontendId: "home-hero-header",
    language: "it-IT",
    content: "Un avviso",
    release,
  });
  expect((await open()).map(({ frontendId }) => frontendId)).not.toContain("home-hero-header");
});

test("no tool tells it anyone's address, of any type that it is offered", async () => {
  await site.publish("form", "los", prizeDraw({ recipient: "anna@example.test" }));
  const { tools } = await assistant.client.listTools();
  const types = tools.find(({ name }) => name === "list_items").inputSchema.properties.type.enum;
  expect((await assistant.call("list_types")).map(({ type }) => type)).toEqual(types);
  const answers = [
    await assistant.call("find_phrase", { q: "Arnika" }),
    await assistant.call("search_site", { q: "Arnika" }),
    await assistant.call("read_market_rules"),
    await assistant.call("read_release", { id: (await site.stored.releases.one()).id }),
  ];
  for (const type of types)
    answers.push(await assistant.call("list_items", { type }), await assistant.call("describe_type", { type }));
  expect(JSON.stringify(answers)).not.toContain("@example.test");
  for (const [type, id] of [
    ["form", "los"],
    ["market", "DE"],
    ["site", "site"],
  ])
    await assistant.refusal("read_item", { type, id });
});

test("it writes no safety notice, setting or file, overrules no finding, and publishes nothing", async () => {
  const release = await newRelease();
  const published = await site.stored.revisions();
  for (const key of [
    "safetyNotice/recall",
    "rules/DE",
    "site/site",
    "ban/x",
    `media/${(await site.stored.items.one({ type: "media" })).id}`,
  ]) {
    const [type, id] = key.split("/");
    expect(await assistant.refusal("write_item", { type, id, data: {}, release })).toContain("type");
  }
  expect(await assistant.refusal("write_text", greeting(undefined))).toContain("release");
  expect(await assistant.refusal("write_text", { ...greeting(release), draft: true })).toContain("draft");
  const promise = { ...greeting(release, "Diese Tropfen heilen garantiert."), frontendId: "home-hero-header" };
  expect(await assistant.refusal("write_text", promise)).toContain("heilen");
  expect(await assistant.refusal("write_text", { ...promise, reason: "Trotzdem" })).toContain("reason");
  expect(await site.stored.revisions()).toEqual(published);
});

test("it writes into no release but its own, even one of a token with the same name", async () => {
  const others = [await api.create("Von Hand"), await newRelease(await connect(await newToken("Helfer"))), "none"];
  for (const release of others)
    expect(await assistant.refusal("write_text", greeting(release))).toContain("that it has made");
});

test.each([
  ["submitted", (release) => api.take(release, "submit")],
  ["sent back", (release) => api.take(release, "submit", "reject")],
  ["published", (release) => api.take(release, "publish")],
  [
    "scheduled",
    async (release) => {
      await site.stored.releases.change({ id: release }, { publishAt: site.now() + HOUR });
      await api.take(release, "publish");
    },
  ],
])("a release that a person has %s is closed to it", async (_, handOn) => {
  const release = await newRelease();
  await assistant.call("write_text", greeting(release));
  await handOn(release);
  const before = await api.read(release);
  expect(await assistant.refusal("write_text", greeting(release, "Nachgeschoben"))).toContain("nobody has submitted");
  expect(await api.read(release)).toEqual(before);
});

test("of a write and a submission at once, the write comes first or is refused", async () => {
  for (let round = 0; round < 5; round++) {
    const release = await newRelease();
    await assistant.call("write_text", greeting(release));
    const writing = assistant.client.callTool({ name: "write_text", arguments: greeting(release, `Fassung ${round}`) });
    const [, submitted] = await Promise.all([writing, api.step(release, "submit")]);
    expect((await api.read(release)).state).toBe(submitted.status === 200 ? "submitted" : "open");
  }
});

test("it leaves a colleague's draft where it is", async () => {
  await site.publish("product", "aurelin", (product) => (product.header["de-DE"] = "Entwurf von Anna"), {
    step: "draft",
  });
  const [draft] = await site.stored.releaseChanges({ id: "aurelin", waits: true });
  const { data, revision } = await assistant.call("read_item", { type: "product", id: "aurelin" });
  data.header["it-IT"] = "Dall’assistente";
  await assistant.call("write_item", { type: "product", id: "aurelin", data, revision, release: await newRelease() });
  expect(await site.stored.releaseChanges.one({ release: draft.release })).toMatchObject({
    revision: draft.revision,
    waits: true,
  });
});

test("whoever has made the token does not approve what the assistant wrote", async () => {
  await site.stored.staff.change({ email: "admin@example.test" }, { roles: ["Admin", "approver_de"] });
  const release = await newRelease();
  await assistant.call("write_text", { ...greeting(release), frontendId: "home-hero-header" });
  await api.take(release, "submit");
  expect((await api.step(release, "approve", "admin")).status).toBe(403);
});

test("its token is valid at this address alone, no other token is valid here, and revoking ends it", async () => {
  const call = (options) => site.ask("/api/mcp", { json: { jsonrpc: "2.0", id: 1, method: "ping" }, ...options });
  expect(await site.status("/api/content/product", { token })).toBe(401);
  expect((await site.saveText("greeting", "Hallo", { token })).status).toBe(401);
  expect((await call({ token: await newToken("PIM", "Admin") })).status).toBe(403);
  expect((await call({ token, headers: { origin: "https://elsewhere.example" } })).status).toBe(403);

  await site.ask("/en-EN/token-management", {
    as: "admin",
    form: { intent: "revoke", id: (await site.stored.apiTokens.one({ name: "Helfer" })).id },
  });
  const refused = await call({ token });
  expect(refused.status).toBe(401);
  expect(refused.headers.get("www-authenticate")).toBe("Bearer");
});
