import { z } from "zod";
import { unique } from "#domain/collections.ts";
import { isWorkersDev } from "#domain/hosts.ts";
import { SECOND } from "#domain/time.ts";
import { UsageError } from "../errors.ts";
import type { Deployment } from "./deployment.ts";
import type { Wrangler } from "./wrangler.ts";

// What Wrangler has no command for is read from Cloudflare's API, with Wrangler's login.

const credentials = z.union([z.object({ token: z.string() }), z.object({ key: z.string(), email: z.string() })]);
const envelope = z.object({ result: z.unknown().optional(), errors: z.array(z.object({ code: z.int() })).nullish() });

export interface CloudflareAccount {
  id: string;
  /** There is no `result` if Cloudflare does not answer, or not to this login. */
  get<Result>(path: string, schema: z.ZodType<Result>): Promise<{ result?: Result | undefined; codes: number[] }>;
}

/** Nothing if there is no login, or one with several accounts. Wrangler's next command then says so. */
export async function openAccount(
  wrangler: Wrangler,
  named: string | undefined,
): Promise<CloudflareAccount | undefined> {
  const output = await wrangler("auth", "token", "--json").catch(() => "{}");
  const login = credentials.safeParse(JSON.parse(output.slice(output.search(/^\{/m)))).data;
  if (!login) return undefined;
  const headers: Record<string, string> =
    "token" in login
      ? { authorization: `Bearer ${login.token}` }
      : { "x-auth-key": login.key, "x-auth-email": login.email };
  const base = process.env.CLOUDFLARE_API_BASE_URL ?? "https://api.cloudflare.com/client/v4";

  const get: CloudflareAccount["get"] = async (path, schema) => {
    const answer = await fetch(base + path, { headers, signal: AbortSignal.timeout(20 * SECOND) })
      .then(async (response) => envelope.parse(await response.json()))
      .catch(() => undefined);
    return { result: schema.safeParse(answer?.result).data, codes: answer?.errors?.map(({ code }) => code) ?? [] };
  };
  async function onlyAccount(): Promise<string | undefined> {
    return (await get("/accounts", z.tuple([z.object({ id: z.string() })]))).result?.[0].id;
  }
  const id = named || process.env.CLOUDFLARE_ACCOUNT_ID || (await onlyAccount());
  return id ? { id, get } : undefined;
}

const NO_SUBDOMAIN = 10_007;

/** This command reaches the deployment's storage through a workers.dev address, even if the site has a domain. */
export async function requireSubdomain(account: CloudflareAccount): Promise<void> {
  const { codes } = await account.get(`/accounts/${account.id}/workers/subdomain`, z.unknown());
  if (codes.includes(NO_SUBDOMAIN))
    throw new UsageError(
      `This Cloudflare account has no workers.dev subdomain yet, and a deployment needs one even with --domain. Nothing was created.\nChoose one at https://dash.cloudflare.com/${account.id}/workers/onboarding and run npx offizin deploy again.`,
    );
}

/** The hosts that are to redirect. One that has been given to another Worker or removed in the dashboard is not taken back. */
export async function formerHostsOf(
  planned: Deployment,
  former: Deployment | undefined,
  account: CloudflareAccount | undefined,
): Promise<string[]> {
  const hosts = unique([
    ...(former?.formerHosts ?? []),
    ...(former?.address ? [new URL(former.address).host] : []),
  ]).filter((host) => (planned.domain ? host !== planned.domain : !isWorkersDev(host)));
  if (hosts.every(isWorkersDev)) return hosts;
  const attached = await account?.get(
    `/accounts/${account.id}/workers/domains?service=${planned.name}`,
    z.array(z.object({ hostname: z.string() })),
  );
  return hosts.filter(
    (host) => isWorkersDev(host) || (attached?.result?.some(({ hostname }) => hostname === host) ?? true),
  );
}
