import { sql } from "drizzle-orm";
import { isSetUp, loadStructure } from "#demo/load.ts";
import { type Data } from "#domain/content-types/index.ts";
import { addressForm } from "#domain/forms/accounts.ts";
import { validate } from "#domain/validation.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { atomically, countUpTo } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { write } from "#worker/services/content/write.ts";
import { asSystem } from "#worker/services/context.ts";
import { adminLink } from "./create-admin.ts";
import { UsageError } from "./errors.ts";
import { whileUpgrading } from "./lock.ts";
import { appliedMigrations, migrate, migrateBeforeUpload, needsMigrating } from "./migrations.ts";
import { fromCommands } from "./module.ts";
import { saying } from "./progress.ts";
import { requireSubdomain, openAccount, formerHostsOf } from "./remote/account.ts";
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
import { requireKindOfSite } from "./restore/training.ts";
import { inScratchFolder } from "./scratch.ts";
import { clearWorkingState, requireModulesForData } from "./switched-off.ts";

interface Flags {
  domain?: string;
  admin?: string;
  name?: string;
  account?: string;
  from?: string;
  training?: boolean;
  "replace-dns"?: boolean;
  "dry-run"?: boolean;
}

/** Comes with a backup's content in one batch, so that a run which is cut off cannot leave the site open. */
const TO_BE_CLOSED = sql`insert into health (name, at, found) values ('to be closed', 0, 'null')`;

async function changeSettings(env: Env, change: (settings: Data<"site">) => Partial<Data<"site">>): Promise<void> {
  const settings = (await readSnapshot(env, ["site"])).setting("site");
  const data = { ...settings, ...change(settings) };
  await asSystem(env, "setup", (context) =>
    write(context, { type: "site", id: "site", action: "publish", origin: "deployment", data }),
  );
}

async function closeIfDue(env: Env): Promise<void> {
  if (!(await countUpTo(env, sql`select 1 from health where name = 'to be closed'`, 1))) return;
  await changeSettings(env, () => ({ live: false, protectsPersonalData: true }));
  await atomically(env, [sql`delete from health where name = 'to be closed'`]);
}

/** An own domain that only redirects now would keep search engines out of the whole site. */
export async function followMove(env: Env, { domain, formerHosts = [] }: Deployment): Promise<void> {
  const { ownDomain } = (await readSnapshot(env, ["site"])).setting("site");
  if (domain && formerHosts.includes(ownDomain.toLowerCase())) await changeSettings(env, () => ({ ownDomain: domain }));
}

/** A new deployment is filled, and closed to visitors. */
async function setUp(env: Env, loadBackup: LoadBackup | undefined): Promise<void> {
  await migrate(env);
  await (loadBackup ? loadBackup(env, true, { alongside: [TO_BE_CLOSED] }) : loadStructure(env, { live: false }));
}

/**
 * Brings the data up to date around an upload. One that has content keeps it. If the upload fails, the old Worker works
 * on with all that it reads, and the next run converts what it has written by then.
 */
export async function deployAround(env: Env, upload: () => Promise<void>, loadBackup?: LoadBackup): Promise<void> {
  const hasContent = (await appliedMigrations(env)).length > 0 && (await isSetUp(env));
  if (!hasContent) await setUp(env, loadBackup);
  else if (loadBackup)
    console.log(
      "The deployment has content already, so --from is passed over. To replace it: npx offizin restore --remote --replace",
    );

  if (!(await needsMigrating(env))) {
    await requireModulesForData(env);
    await closeIfDue(env);
    await upload();
    return clearWorkingState(env);
  }
  console.log("Migrating. Until the upload has ended, visitors can read and nobody can save …");
  await whileUpgrading(env, async (unlocked) => {
    await migrateBeforeUpload(unlocked);
    await requireModulesForData(unlocked);
    await closeIfDue(unlocked);
    await upload();
    await migrate(unlocked);
    await clearWorkingState(unlocked);
  });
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
    "If the account has no workers.dev subdomain: stop, and say how to get one",
    ...Object.values(creationOf(deployment.name)).map((command) => `If it is missing: wrangler ${command.join(" ")}`),
    "If there are new migrations: hold all writes, and apply those that the running Worker can do with",
    `If there is no content yet: load ${from ? `${from} without its ${deployment.training ? "people and secrets" : "demo accounts"}` : "the page structure"}, behind a holding page`,
    `Upload the Worker to ${deployment.domain ?? "workers.dev"}: wrangler deploy`,
    "Apply the other migrations, and let writes through again",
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
  const account = await openAccount(wrangler, planned.account);
  if (account) await requireSubdomain(account);
  const formerHosts = await formerHostsOf(planned, former, account);
  const deployment = { ...planned, formerHosts, ...(await ensureStorage(wrangler, planned.name)) };
  // A domain counts as this site's only once the Worker is there. After a failure, the next run heads for it too, and asks again.
  rememberDeployment({ ...deployment, domain: former?.domain, address: former?.address, movingTo: planned.domain });

  async function upload(): Promise<void> {
    const run = () => saying("Uploading", () => wrangler("deploy", "--config", writeConfig(folder, deployment)));
    const output = await run();
    if (!deployment.address) {
      // Only the first upload tells the workers.dev address, which the Worker needs for its mails.
      deployment.address = /https:\/\/[\w.-]+\.workers\.dev/.exec(output)?.[0];
      if (!deployment.address)
        throw new UsageError("Wrangler named no workers.dev address. Run npx offizin deploy again with --domain.");
      await run();
    }
    rememberDeployment(deployment);
  }
  const isLive = await connect(deployment, async (env) => {
    await requireKindOfSite(env, Boolean(deployment.training));
    await deployAround(env, upload, loadBackup);
    await followMove(env, deployment);
    await inviteFirstAdmin({ ...env, SITE_ADDRESS: deployment.address }, flags.admin);
    return (await readSnapshot(env, ["site"])).setting("site").live;
  });
  const holding = isLive ? "" : ' Until an admin presses "Go live", visitors see a holding page.';
  console.log(`The site is at ${deployment.address}.${holding}`);
  if (!isLive && !deployment.training)
    console.log(
      "Before it goes live, run npx offizin doctor --remote. It checks Cloudflare's Email preview and daily quota too.",
    );
  if (former?.address && former.address !== deployment.address)
    console.log([`${former.address} redirects to it.`, ...(await fromCommands("afterMove"))].join(" "));
}

export async function deploy(flags: Flags): Promise<void> {
  if (flags.admin !== undefined) validate(addressForm, { email: flags.admin });
  const remembered = rememberedDeployment();
  if (flags.training && !remembered?.training && (remembered || !flags.from))
    throw new UsageError(
      "A training copy needs --from BACKUP, and a folder of its own without another site's offizin.json.",
    );
  const name = flags.name ?? remembered?.name ?? (flags.training ? "offizin-training" : "offizin");
  const same = remembered?.name === name ? remembered : undefined;
  const domain = flags.domain?.toLowerCase() ?? same?.movingTo ?? same?.domain;
  const account = flags.account ?? remembered?.account;
  const training = flags.training || same?.training;
  const unmade = { databaseId: "to-be-created", namespaceId: "to-be-created" };
  const known = checkDeployment({ ...unmade, ...same, name, account, domain, training, movingTo: undefined });
  const planned = { ...known, ...(domain && { address: `https://${domain}` }) };

  await inScratchFolder((folder) =>
    flags.from
      ? withArchive(flags.from, (load) => runDeployment(folder, planned, same, flags, load), { training })
      : runDeployment(folder, planned, same, flags),
  );
}
