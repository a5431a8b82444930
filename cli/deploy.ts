import { sql } from "drizzle-orm";
import { isSetUp, loadStructure } from "#demo/load.ts";
import { addressForm } from "#domain/forms/accounts.ts";
import { validate } from "#domain/validation.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { atomically, countUpTo } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { write } from "#worker/services/content/write.ts";
import { systemContext } from "#worker/services/context.ts";
import { adminLink } from "./create-admin.ts";
import { UsageError } from "./errors.ts";
import { migrate } from "./migrations.ts";
import { connect } from "./remote/connection.ts";
import {
  checkDeployment,
  rememberDeployment,
  rememberedDeployment,
  writeConfig,
  type Deployment,
} from "./remote/deployment.ts";
import { creationOf, ensureStorage } from "./remote/storage.ts";
import { confirmTakeover } from "./remote/takeover.ts";
import { wranglerIn } from "./remote/wrangler.ts";
import { type LoadBackup, withArchive } from "./restore/restore.ts";
import { inScratchFolder } from "./scratch.ts";

interface Flags {
  domain?: string;
  admin?: string;
  name?: string;
  account?: string;
  from?: string;
  "replace-dns"?: boolean;
  "dry-run"?: boolean;
}

/** Comes with a backup's content in one batch, so that a run which is cut off cannot leave the site open. */
const TO_BE_CLOSED = sql`insert into health (name, at, found) values ('to be closed', 0, 'null')`;

async function closeIfDue(env: Env): Promise<void> {
  if (!(await countUpTo(env, sql`select 1 from health where name = 'to be closed'`, 1))) return;
  const data = { ...(await readSnapshot(env, ["site"])).setting("site"), live: false };
  const context = systemContext(env, () => {}, "setup");
  await write(context, { type: "site", id: "site", action: "publish", origin: "deployment", data });
  await atomically(env, [sql`delete from health where name = 'to be closed'`]);
}

/** Migrates. A new deployment is filled, and closed to visitors; one that has content keeps it. */
export async function prepareDeployment(env: Env, loadBackup: LoadBackup | undefined): Promise<void> {
  await migrate(env, { oldWorkerServes: true });
  if (!(await isSetUp(env)))
    await (loadBackup ? loadBackup(env, true, [TO_BE_CLOSED]) : loadStructure(env, { live: false }));
  else if (loadBackup)
    console.log(
      "The deployment has content already, so --from is passed over. To replace it: npx offizin restore --remote --replace",
    );
  await closeIfDue(env);
}

async function inviteFirstAdmin(env: Env, email: string | undefined): Promise<void> {
  if (await env.DB.prepare("select 1 from staff, json_each(roles) where value = 'Admin' and not disabled").first())
    return;
  console.log(
    email
      ? `${email} makes the first admin account here:\n${await adminLink(env, email)}`
      : "There is no admin yet. Run: npx offizin create-admin EMAIL --remote",
  );
}

/** Takes up what the Worker before has written since the migration. Tells whether the site is open to visitors. */
async function finishDeployment(env: Env, admin: string | undefined): Promise<boolean> {
  await migrate(env);
  await inviteFirstAdmin(env, admin);
  return (await readSnapshot(env, ["site"])).setting("site").live;
}

async function showPlan(
  folder: string,
  deployment: Deployment,
  { admin, from }: Flags,
  former?: Deployment,
): Promise<void> {
  const { domain } = deployment;
  const steps = [
    ...(domain && domain !== former?.domain
      ? [`If ${domain} has DNS records: show them, and ask before replacing them`]
      : []),
    ...Object.values(creationOf(deployment.name)).map((command) => `If it is missing: wrangler ${command.join(" ")}`),
    "Apply new migrations",
    `If there is no content yet: load ${from ? `${from} without its demo accounts` : "the page structure"}, behind a holding page`,
    `Upload the Worker to ${deployment.domain ?? "workers.dev"}: wrangler deploy`,
    `If there is no admin yet: invite ${admin ?? "nobody (name one with --admin)"}`,
  ];
  console.log(steps.map((step, index) => `${index + 1}. ${step}`).join("\n"));
  console.log(
    await wranglerIn(folder, deployment.account)("deploy", "--config", writeConfig(folder, deployment), "--dry-run"),
  );
}

async function runDeployment(
  folder: string,
  planned: Deployment,
  former: Deployment | undefined,
  flags: Flags,
  loadBackup?: LoadBackup,
): Promise<void> {
  if (flags["dry-run"]) return showPlan(folder, planned, flags, former);
  if (planned.domain && planned.domain !== former?.domain) await confirmTakeover(planned.domain, flags["replace-dns"]);
  const wrangler = wranglerIn(folder, planned.account);
  const deployment = { ...planned, ...(await ensureStorage(wrangler, planned.name)) };
  // A domain counts as this site's only once the Worker is there. After a failure, the next run heads for it too, and asks again.
  rememberDeployment({ ...deployment, domain: former?.domain, address: former?.address, movingTo: planned.domain });

  console.log("Migrating …");
  await connect(deployment, (env) => prepareDeployment(env, loadBackup));

  console.log("Uploading …");
  const upload = () => wrangler("deploy", "--config", writeConfig(folder, deployment));
  const output = await upload();
  if (!deployment.address) {
    // Only the first upload tells the workers.dev address, which the Worker needs for its mails.
    deployment.address = /https:\/\/[\w.-]+\.workers\.dev/.exec(output)?.[0];
    if (!deployment.address)
      throw new UsageError("Wrangler named no workers.dev address. Run npx offizin deploy again with --domain.");
    await upload();
  }
  rememberDeployment(deployment);
  const isLive = await connect(deployment, (env) => finishDeployment(env, flags.admin));
  const holding = isLive ? "" : ' Until an admin presses "Go live", visitors see a holding page.';
  console.log(`The site is at ${deployment.address}.${holding}`);
  if (former?.address && former.address !== deployment.address)
    console.log(`It has left ${former.address}. If you use DocCheck, give it the new return address.`);
}

export async function deploy(flags: Flags): Promise<void> {
  if (flags.admin !== undefined) validate(addressForm, { email: flags.admin });
  const remembered = rememberedDeployment();
  const name = flags.name ?? remembered?.name ?? "offizin";
  const same = remembered?.name === name ? remembered : undefined;
  const domain = flags.domain?.toLowerCase() ?? same?.movingTo ?? same?.domain;
  const account = flags.account ?? remembered?.account;
  const unmade = { databaseId: "to-be-created", namespaceId: "to-be-created" };
  const known = checkDeployment({ ...unmade, ...same, name, account, domain, movingTo: undefined });
  const planned = { ...known, ...(domain && { address: `https://${domain}` }) };

  await inScratchFolder((folder) =>
    flags.from
      ? withArchive(flags.from, (load) => runDeployment(folder, planned, same, flags, load))
      : runDeployment(folder, planned, same, flags),
  );
}
