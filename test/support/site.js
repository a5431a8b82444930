import { randomUUID } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, beforeEach, expect, inject, onTestFinished, vi } from "vitest";
import { contentType, defaultsOf } from "#domain/content-types/index.ts";
import { editPath } from "#domain/content/screens.ts";
import { digest } from "#worker/platform/secrets.ts";
import { writeAll } from "#worker/services/content/write.ts";
import { systemContext } from "#worker/services/context.ts";
import { alertsIn } from "./markup.js";
import { storedIn } from "./stored.js";
import { ADDRESS, freshWorkerd, newIsolates, scratchFolder, startWorkerd } from "./workerd.js";

export { ADDRESS, scratchFolder };

function formOf(fields) {
  const entries = Object.entries(fields).flatMap(([name, value]) => [value ?? []].flat().map((one) => [name, one]));
  const form = entries.some(([, value]) => value instanceof Blob) ? new FormData() : new URLSearchParams();
  for (const [name, value] of entries) form.append(name, value);
  return form;
}

/** The built Worker on real bindings. */
export class Site {
  #tokens = new Map();
  stored = storedIn(this);
  #variables;
  #clockOffset = 0;

  /** In a workerd of its own, for tests of the command, of a real start and of the memory limit. */
  async start({ content = "demo", folder, ...options } = {}) {
    const copy = folder ?? scratchFolder();
    if (!folder) cpSync(join(inject("scratch"), content), copy, { recursive: true });
    return Object.assign(this, await startWorkerd({ folder: copy, ...options }));
  }

  /** In the shared workerd, with nothing left of the test before. It has three edges. `hurry` divides the Worker's own pauses. */
  async reset({ content = "demo", hurry = 1, ...options } = {}) {
    const variables = { ...options.variables, HURRY: hurry };
    Object.assign(this, await freshWorkerd(join(inject("scratch"), content), variables));
    this.#variables = variables;
    this.#tokens.clear();
    this.#clockOffset = 0;
    if (content === "empty") await this.addStaff("admin", "Admin");
  }

  /** Cold isolates in a cold location, over the same storage. Work that was under way ends as in a crash. */
  restart = () => newIsolates(this, this.#variables);

  /** Moves the Worker's clock on. */
  passTime = (milliseconds) => this.onEveryEdge("clock", (this.#clockOffset += milliseconds));

  /** By the Worker's clock. */
  now = () => Date.now() + this.#clockOffset;

  /** Waits for the work that goes on after an answer, such as sending mail and filling caches. */
  idle = () => this.onEveryEdge("idle");

  envWith = (bindings) => ({ ...this.env, ...bindings });

  rows = (sql, ...values) => this.control("sql", [sql, ...values]);

  /** The id of the account `{mailbox}@example.test`. */
  async accountId(mailbox) {
    const where = { email: `${mailbox}@example.test` };
    return ((await this.stored.staff.one(where)) ?? (await this.stored.professionals.one(where))).id;
  }

  async newSession(mailbox) {
    const token = randomUUID();
    const made = await this.rows(
      `insert into sessions (hash, kind, account_id, expires_at) select ?1, kind, id, ?2 from (select 'staff' as kind, id, email from staff union all select 'professional', id, email from professionals) where email = ?3 returning kind`,
      digest(token),
      Number.MAX_SAFE_INTEGER,
      `${mailbox}@example.test`,
    );
    return { token, kind: made[0].kind };
  }

  async session(mailbox) {
    if (!this.#tokens.has(mailbox)) this.#tokens.set(mailbox, this.newSession(mailbox));
    return this.#tokens.get(mailbox);
  }

  addStaff(mailbox, ...roles) {
    return this.rows(
      "insert into staff (id, email, created_at, name, password_hash, roles) select ?1, ?1 || '@example.test', 0, ?1, password_hash, ?2 from (select coalesce(max(password_hash), '') as password_hash from staff where email = 'admin@example.test')",
      mailbox,
      JSON.stringify(roles),
    );
  }

  /** `as` names an account by its mailbox. Each request comes from a client of its own, unless `from` names one. */
  async fetch(path, { as, token, edge = 0, json, form, from = randomUUID(), headers, ...rest } = {}) {
    const bearer = token ?? (as && (await this.session(as)).token);
    const body = rest.body ?? (json === undefined ? form && formOf(form) : JSON.stringify(json));
    return fetch(this.urls[edge] + path, {
      method: body ? "POST" : "GET",
      redirect: "manual",
      ...rest,
      ...(body && { body }),
      headers: {
        "cf-connecting-ip": from,
        ...(bearer && { authorization: `Bearer ${bearer}` }),
        ...(json !== undefined && { "content-type": "application/json" }),
        ...headers,
      },
    });
  }

  async ask(path, options) {
    const response = await this.fetch(path, options);
    const text = await response.text();
    const isJson = text && response.headers.get("content-type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      location: response.headers.get("location"),
      text,
      json: isJson ? JSON.parse(text) : undefined,
    };
  }

  text = async (path, options) => (await this.ask(path, options)).text;
  json = async (path, options) => (await this.ask(path, options)).json;
  status = async (path, options) => (await this.ask(path, options)).status;
  source = async (path, options) =>
    (await this.ask(path, options)).headers.get("server-timing").replace("cache;desc=", "");

  /** A failure names each page that has the text or lacks it wrongly. */
  async expectText(text, { on = [], notOn = [] }) {
    const paths = [...on, ...notOn];
    const pages = await Promise.all(paths.map((path) => this.text(path)));
    const showing = paths.filter((_, index) => pages[index].includes(text));
    expect(showing, `the pages that show "${text}"`).toEqual(on);
  }

  async item(type, id) {
    const [row] = await this.rows(
      "select * from items join revisions using (type, id) where type = ? and id = ? and number = head",
      type,
      id,
    );
    return row
      ? { ...row, data: JSON.parse(row.data) }
      : { head: 0, data: contentType(type).fixed && defaultsOf(type, id) };
  }

  /** Posts an item's form. `change` is the new values, or a function that edits the stored ones. */
  async save(type, id, change, { as = "admin", ...fields } = {}) {
    const { head, removed = 0, data } = await this.item(type, id);
    if (typeof change === "function") change(data);
    const form = {
      intent: "save",
      step: "publish",
      revision: Math.max(head, removed),
      data: JSON.stringify(typeof change === "function" ? data : change),
      ...fields,
    };
    return this.ask(editPath({ type, id }, "en-EN"), { as, form });
  }

  /** A save that must succeed. It tells the item's id. */
  async publish(type, id, change, fields) {
    const { status, location, text } = await this.save(type, id, change, fields);
    if (status >= 400) expect.fail(`Saving ${type}/${id} was answered with ${status}: ${alertsIn(text).join(" ")}`);
    return location?.split("/").at(-1) ?? id;
  }

  saveText(frontendId, content, { as = "admin", token, edge, headers, ...fields } = {}) {
    return this.ask("/api/texts", {
      as,
      token,
      edge,
      headers,
      method: "PUT",
      json: { frontendId, language: "de-DE", content, ...fields },
    });
  }

  /** Many items at once, through the write path. A save through the Worker then makes it look at once. */
  async seed(changes) {
    const afterwards = [];
    await writeAll(
      systemContext(this.env, (work) => afterwards.push(work), "seed"),
      changes.map((change) => ({ action: "publish", ...change })),
    );
    await Promise.all(afterwards);
    await this.saveText("seeded", randomUUID());
  }

  upload(name, body, query = "") {
    return this.ask(`/api/media?name=${encodeURIComponent(name)}${query}`, { as: "admin", body });
  }

  async mails(to) {
    return (await this.json("/_local/mail.json")).filter((mail) => !to || mail.to === to);
  }

  subjects = async (to) => (await this.mails(to)).map(({ subject }) => subject);

  /** Waits for a mail with a link to this page, and tells the link's path. */
  async mailedPath(to, page) {
    const find = async () =>
      (await this.mails(to))
        .map(({ text }) => new RegExp(`${ADDRESS}(/\\S+/${page}\\S*)`).exec(text)?.[1])
        .find(Boolean);
    await expect.poll(find).toBeDefined();
    return find();
  }

  /** The test fails if no call meets a fault's `matching`, as after a table has been renamed. */
  async faults(faults, edge = 0) {
    await this.control("faults", faults, edge);
    if (!Object.values(faults).some(({ matching }) => matching)) return;
    const unmet = () => this.control("unmetFaults", null, edge);
    onTestFinished(() => vi.waitFor(async () => expect(await unmet(), "faults that no call met").toEqual([]), 10_000));
  }

  /** The calls to bindings since this was last asked. */
  calls = (edge = 0) => this.control("calls", null, edge);

  /** The rows that D1 reads for some work, and the kilobytes that it sends. */
  async costOf(work) {
    await this.faults({ measure: true });
    const calls = await this.callsDuring(work);
    const total = (name) => calls.reduce((sum, call) => sum + (call[name] ?? 0), 0);
    return { rows: total("rows"), kilobytes: Math.ceil(total("bytes") / 1000) };
  }

  /** How many round trips to storage, one after the other, the last request of some work has waited for. */
  async roundTripsOf(work) {
    await this.idle();
    await this.faults({ inStep: true });
    await work();
    await this.faults({});
    return this.control("trips");
  }

  /** The calls to bindings that some work causes. */
  async callsDuring(work, edge = 0) {
    await this.calls(edge);
    await work();
    return this.calls(edge);
  }
}

/**
 * A fresh site for each test, so that tests pass alone and in any order. With `shared`, tests that only read have one
 * for their file.
 */
export function startSite({ shared = false, ...options } = {}) {
  const site = new Site();
  (shared ? beforeAll : beforeEach)(() => site.reset(options));
  beforeEach(({ onTestFailed }) => onTestFailed(() => console.error(["The Worker logged:", ...site.logs].join("\n"))));
  return site;
}
