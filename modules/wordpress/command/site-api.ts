import { setTimeout } from "node:timers/promises";
import { MINUTE, SECOND } from "offizin";
import { UsageError } from "offizin/command";

/** The site has understood a call and will not do it. */
export class Refusal extends UsageError {}

const TRIES = 4;

export type SiteApi = <Answer>(path: string, body?: object) => Promise<Answer>;

/** Calls a running site. Every call of an import may be repeated, so one that fails on the way is. */
export function siteApi(address: string, token: string | undefined): SiteApi {
  if (!/^https?:\/\//.test(address) || !URL.canParse(address))
    throw new UsageError(`--site must be an address such as https://www.example.com, not "${address}".`);
  if (!token)
    throw new UsageError("Set OFFIZIN_TOKEN to an API token. An admin makes one in the back office, under API tokens.");

  return async function call<Answer>(path: string, body?: object, tries = 1): Promise<Answer> {
    const isFile = body instanceof Blob;
    const response = await fetch(new URL(`/api/${path}`, address), {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${token}`, ...(body && !isFile && { "content-type": "application/json" }) },
      body: isFile ? body : body && JSON.stringify(body),
      redirect: "manual",
      signal: AbortSignal.timeout(5 * MINUTE),
    }).catch(() => undefined);
    const answer: unknown = await response?.json().catch(() => undefined);
    const status = response?.status ?? 0;
    if (response?.ok && answer) return answer as Answer;

    const { message, fields = {} } = (answer ?? {}) as { message?: string; fields?: object };
    if (status === 401 || status === 403)
      throw new UsageError(`${address} refuses OFFIZIN_TOKEN. It must be an editor's or an admin's.`);
    if ([400, 413, 415].includes(status) || (status === 409 && isFile))
      throw new Refusal([message, ...Object.values(fields)].join(" "));
    if (tries === TRIES || (status > 0 && status < 409)) {
      const cause = response
        ? `answers with ${status}. ${message ?? "Is that the site's own address?"}`
        : "does not answer.";
      throw new UsageError(`${address} ${cause} What was imported stays, and another run goes on from there.`);
    }
    await setTimeout((tries * SECOND) / 2);
    return call(path, body, tries + 1);
  };
}
