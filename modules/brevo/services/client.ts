import { HOUR, SECOND } from "offizin";
import { digest, type Env } from "offizin/server";
import { z } from "zod";

declare module "offizin/server" {
  interface Env {
    BREVO_API_KEY?: string;
    /** A stand-in for Brevo. */
    BREVO_ADDRESS?: string;
  }
}

// Brevo's API v3, as far as a mailing list needs it.

const TIMEOUT = 5 * SECOND;
/** Calls about contacts are allowed ten a second, and 36,000 an hour. */
const CALL_GAP = 100;
const NAMES_A_PAGE = 50;
export const CONTACTS_A_PAGE = 500;

export class BrevoError extends Error {
  readonly status: number;
  /** How long Brevo has asked us to wait. */
  readonly pause: number;

  constructor(message: string, status = 0, pause = 0) {
    super(message);
    this.status = status;
    this.pause = pause;
  }
}

const contact = z.object({
  email: z.string().nullish(),
  emailBlacklisted: z.boolean(),
  modifiedAt: z.iso.datetime({ offset: true }),
  listIds: z.array(z.int()),
  listUnsubscribed: z.array(z.int()).nullish(),
  attributes: z.record(z.string(), z.unknown()).default({}),
});
export type Contact = z.output<typeof contact>;

const made = z.object({ id: z.int() });
const names = z.array(made.extend({ name: z.string() })).default([]);
const nothing = z.unknown();

/** Brevo signs nothing, so its webhook shows this. It follows from the key, and needs no secret of its own. */
export const webhookToken = (key: string): string => digest("Brevo webhook", key);

export class Brevo {
  readonly #base: string;
  readonly #key: string;
  #lastCall = 0;

  constructor(env: Env, key: string) {
    this.#base = env.BREVO_ADDRESS ?? "https://api.brevo.com";
    this.#key = key;
  }

  async #call<Answer>(method: string, path: string, schema: z.ZodType<Answer>, json?: object): Promise<Answer> {
    await new Promise((resolve) => setTimeout(resolve, this.#lastCall + CALL_GAP - Date.now()));
    this.#lastCall = Date.now();
    const exchange = async () => {
      const response = await fetch(`${this.#base}/v3/${path}`, {
        method,
        headers: { "api-key": this.#key, accept: "application/json", "content-type": "application/json" },
        ...(json && { body: JSON.stringify(json) }),
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT),
      });
      return { response, body: response.status === 204 ? {} : await response.json().catch(() => undefined) };
    };
    const { response, body } = await exchange().catch(() => Promise.reject(new BrevoError("No answer")));
    const { status, ok, headers } = response;
    const answer = schema.safeParse(body);
    if (ok && body !== undefined && answer.success) return answer.data;
    // Its `message` may quote an address, and `code` does not.
    const { code } = z.object({ code: z.string().regex(/^\w{1,60}$/) }).safeParse(body).data ?? {};
    const pause = status === 429 ? Math.min(Number(headers.get("x-sib-ratelimit-reset")) * SECOND || 0, HOUR) : 0;
    throw new BrevoError(`${status} ${code ?? "unreadable answer"}`, code ? status : 0, pause);
  }

  async #named(path: string, field: "folders" | "lists"): Promise<Record<string, number>> {
    const all: Record<string, number> = {};
    for (let offset = 0; ; offset += NAMES_A_PAGE) {
      const page = await this.#call(
        "GET",
        `${path}?limit=${NAMES_A_PAGE}&offset=${offset}`,
        z.object({ folders: names, lists: names }),
      );
      for (const { name, id } of page[field]) all[name] ??= id;
      if (page[field].length < NAMES_A_PAGE || offset > 1000) return all;
    }
  }

  /** The folder that has this id, or else this name. It is made if there is none. */
  async folder(name: string, id: number | undefined): Promise<number> {
    const folders = await this.#named("contacts/folders", "folders");
    if (id && Object.values(folders).includes(id)) {
      // After a restore it is found by its name alone, so that follows a site that moves.
      if (!folders[name]) await this.#call("PUT", `contacts/folders/${id}`, nothing, { name });
      return id;
    }
    return folders[name] ?? (await this.#call("POST", "contacts/folders", made, { name })).id;
  }

  lists(folderId: number): Promise<Record<string, number>> {
    return this.#named(`contacts/folders/${folderId}/lists`, "lists");
  }

  /** Looks first, since an earlier try may have made it without its answer arriving. */
  async list(folderId: number, name: string): Promise<number> {
    return (
      (await this.lists(folderId))[name] ?? (await this.#call("POST", "contacts/lists", made, { folderId, name })).id
    );
  }

  /** Brevo passes over an attribute that the account lacks. */
  async ensureAttributes(wanted: readonly string[]): Promise<void> {
    const { attributes } = await this.#call(
      "GET",
      "contacts/attributes",
      z.object({ attributes: z.array(z.object({ name: z.string() })) }),
    );
    for (const name of wanted.filter((one) => !attributes.some((present) => present.name === one)))
      await this.#call("POST", `contacts/attributes/normal/${name}`, nothing, { type: "text" });
  }

  async ensureWebhook(url: string): Promise<void> {
    const listed = z.object({ webhooks: z.array(made.extend({ url: z.string() })) });
    const { webhooks } = (await this.#unlessMissing(this.#call("GET", "webhooks?type=marketing", listed))) ?? {};
    const id = webhooks?.find((webhook) => webhook.url === url)?.id;
    const settings = {
      url,
      events: ["unsubscribed", "hardBounce", "spam"],
      auth: { type: "bearer", token: webhookToken(this.#key) },
    };
    await (id
      ? this.#call("PUT", `webhooks/${id}`, nothing, settings)
      : this.#call("POST", "webhooks", made, { ...settings, type: "marketing" }));
  }

  #unlessMissing<Answer>(call: Promise<Answer>): Promise<Answer | undefined> {
    const isMissing = (error: unknown) => error instanceof BrevoError && error.message.endsWith("document_not_found");
    return call.catch((error: Error) => (isMissing(error) ? undefined : Promise.reject(error)));
  }

  contact(email: string): Promise<Contact | undefined> {
    return this.#unlessMissing(this.#call("GET", `contacts/${encodeURIComponent(email)}`, contact));
  }

  async contactsOf(listId: number, offset: number): Promise<Contact[]> {
    const path = `contacts/lists/${listId}/contacts?limit=${CONTACTS_A_PAGE}&offset=${offset}&sort=asc`;
    return (
      (await this.#unlessMissing(this.#call("GET", path, z.object({ contacts: z.array(contact) }))))?.contacts ?? []
    );
  }

  async add(email: string, values: { listIds: number[]; attributes: object }): Promise<void> {
    await this.#call("POST", "contacts", nothing, { email, updateEnabled: true, ...values });
  }

  async update(
    email: string,
    values: { listIds?: number[]; unlinkListIds?: number[]; attributes?: object; emailBlacklisted?: false },
  ): Promise<void> {
    await this.#call("PUT", `contacts/${encodeURIComponent(email)}`, nothing, values);
  }

  async remove(email: string): Promise<void> {
    await this.#unlessMissing(this.#call("DELETE", `contacts/${encodeURIComponent(email)}`, nothing));
  }
}
