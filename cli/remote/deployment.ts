import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { crc32 } from "node:zlib";
import { z } from "zod";
import { isWorkersDev } from "#domain/hosts.ts";
import { UsageError } from "../errors.ts";
import { BUILT_CONFIG } from "../paths.ts";

const FILE = "offizin.json";

const deploymentSchema = z.object({
  name: z.string().regex(/^[a-z0-9][a-z0-9-]{1,40}[a-z0-9]$/, "--name takes lower-case letters, digits and dashes."),
  domain: z.hostname("--domain takes a host name, such as www.example.com.").optional(),
  /** The domain of a deploy that has not ended. It may be attached already. */
  movingTo: z.hostname().optional(),
  /** Where the site has been before. These redirect to it. */
  formerHosts: z.array(z.hostname()).optional(),
  training: z.literal(true).optional(),
  account: z
    .string()
    .regex(/^[\da-f]{32}$/, "--account takes the account's id, of 32 characters. npx wrangler whoami lists them.")
    .optional(),
  /** Known once the Worker has been uploaded. */
  address: z.url().optional(),
  databaseId: z.string(),
  namespaceId: z.string(),
});
export type Deployment = z.infer<typeof deploymentSchema>;

export function checkDeployment(given: unknown): Deployment {
  const parsed = deploymentSchema.safeParse(given);
  if (!parsed.success) throw new UsageError(parsed.error.issues[0]?.message);
  return parsed.data;
}

export const rememberedDeployment = (): Deployment | undefined =>
  existsSync(FILE) ? checkDeployment(JSON.parse(readFileSync(FILE, "utf8"))) : undefined;
export const rememberDeployment = (deployment: Deployment): void =>
  writeFileSync(FILE, `${JSON.stringify(deployment, null, 2)}\n`);

export function readDeployment(): Deployment {
  const deployment = rememberedDeployment();
  if (!deployment) throw new UsageError(`There is no ${FILE} in this folder. Run npx offizin deploy here first.`);
  return deployment;
}

/** The built Worker's configuration with this deployment's storage. It never sets LOCAL. */
export function writeConfig(folder: string, deployment: Deployment): string {
  const { name, account, domain, address, databaseId, namespaceId, formerHosts = [], training } = deployment;
  const domains = [...(domain ? [domain] : []), ...formerHosts.filter((host) => !isWorkersDev(host))];
  const built = JSON.parse(readFileSync(BUILT_CONFIG, "utf8")) as Record<string, unknown> & {
    main: string;
    ratelimits: object[];
    assets: { directory: string };
  };
  const beside = (path: string) => resolve(dirname(BUILT_CONFIG), path);
  const inherited = [
    "compatibility_date",
    "compatibility_flags",
    "no_bundle",
    "rules",
    "triggers",
    "observability",
    "images",
    "send_email",
  ];
  const config = {
    ...Object.fromEntries(inherited.map((key) => [key, built[key]])),
    name,
    account_id: account,
    main: beside(built.main),
    assets: { directory: beside(built.assets.directory) },
    send_metrics: false,
    // Workers of one account that name the same namespace share its counts.
    ratelimits: built.ratelimits.map((limit, index) => ({
      ...limit,
      namespace_id: String((crc32(name) % 1e9 || 1) + index),
    })),
    vars: { ...(address && { SITE_ADDRESS: address }), ...(training && { TRAINING: "true" }) },
    workers_dev: !domain || formerHosts.some(isWorkersDev),
    preview_urls: false,
    routes: domains.map((pattern) => ({ pattern, custom_domain: true })),
    // `remote` matters only to this command's own connection.
    d1_databases: [{ binding: "DB", database_name: name, database_id: databaseId, remote: true }],
    kv_namespaces: [{ binding: "BUNDLES", id: namespaceId }],
    r2_buckets: [{ binding: "FILES", bucket_name: name, jurisdiction: "eu", remote: true }],
  };
  const path = join(folder, "wrangler.json");
  writeFileSync(path, JSON.stringify(config, null, 2));
  return path;
}
