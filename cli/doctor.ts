import { sql } from "drizzle-orm";
import { isSetUp } from "#demo/load.ts";
import { isOwnDomain } from "#domain/hosts.ts";
import { MINUTE } from "#domain/time.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { database, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { CRON_SILENCE, readHealth } from "#worker/platform/health.ts";
import { NEVER } from "#worker/platform/outbox.ts";
import { isRestoring } from "#worker/platform/restores.ts";
import { IS_FAILING, outbox } from "#worker/platform/schema/correspondence.ts";
import { UsageError } from "./errors.ts";
import { type Examined, type Finding, UNKNOWN, causeOf, fail, isPlaceholder, note, ok } from "./findings.ts";
import { appliedMigrations, knownMigrations } from "./migrations.ts";
import { fromCommands } from "./module.ts";
import { openAccount } from "./remote/account.ts";
import { rememberedDeployment } from "./remote/deployment.ts";
import { checkQuota, checkPreview } from "./remote/mail-service.ts";
import { wranglerIn } from "./remote/wrangler.ts";
import { inScratchFolder } from "./scratch.ts";
import { switchedOffModules } from "./switched-off.ts";
import type { Say } from "./tasks.ts";

const BINDINGS = ["DB", "BUNDLES", "FILES", "IMAGES", "EMAIL", "FLOOD", "REPORT_FLOOD", "SITE_ADDRESS"];

const redeploy = ({ LOCAL }: Env) => (LOCAL ? "Start the site again." : "Run npx offizin deploy.");

async function migrations(env: Env): Promise<Finding> {
  const [applied, known] = [new Set(await appliedMigrations(env)), new Set(knownMigrations())];
  if (!applied.isSubsetOf(known)) return fail("The data is from a newer Offizin.", "Update Offizin.");
  if (applied.size > 0 && applied.size < known.size)
    return fail(`Not applied: ${[...known.difference(applied)].join(", ")}.`, redeploy(env));
  if (applied.size > 0 && (await isSetUp(env))) return ok(`All ${known.size} are applied.`);
  return fail("There is no site here yet.", env.LOCAL ? "Run npx offizin start, or set OFFIZIN_DATA." : redeploy(env));
}

async function bindings({ env, given }: Examined): Promise<Finding[]> {
  await env.FILES.list({ limit: 1 });
  const missing = BINDINGS.filter((name) => given && !given.includes(name));
  if (missing.length > 0) return [fail(`The Worker lacks ${missing.join(", ")}.`, redeploy(env))];
  return [given ? ok("The Worker has all of them, and D1 and R2 answer.") : UNKNOWN];
}

async function cron({ env }: Examined): Promise<Finding[]> {
  if (await isRestoring(env)) return [note("It waits for a restore to end.")];
  const last = await readHealth(env, "cron");
  const silence = Date.now() - (last?.at ?? 0);
  const text = last?.found ? `It last ran ${Math.floor(silence / MINUTE)} min ago.` : "It has not run yet.";
  if (silence <= CRON_SILENCE) return [last?.found ? ok(text) : note(text, "Ask again in a few minutes.")];
  if (env.LOCAL) return [note(text, "It runs each minute while npx offizin start does.")];
  return [
    fail(
      text,
      "Run npx offizin deploy, which sets the trigger again. Then see the Worker's cron events in the dashboard.",
    ),
  ];
}

async function mail({ env, content }: Examined): Promise<Finding[]> {
  const { sender } = content.setting("brand");
  const [stuck] = await rowsOf<{ count: number; error: string }>(
    env,
    sql`select count(*) as count, last_error as error, max(id) from outbox where ${IS_FAILING} and due_at < ${NEVER}`,
  );
  const remedy = "Add the sender's domain to Email Service in Cloudflare's dashboard, and name it in Settings → Brand.";
  if (stuck?.count) return [fail(`${stuck.count} from ${sender} cannot be sent: ${stuck.error}`, remedy)];
  if (isPlaceholder(sender)) return [(env.LOCAL ? note : fail)(`The sender is the placeholder ${sender}.`, remedy)];
  const refused = await database(env).$count(outbox, IS_FAILING);
  if (refused > 0)
    return [note(`The sender is ${sender}. ${refused} were refused for good.`, "See Outbox for whom and why.")];
  return [ok(`The sender is ${sender}, and no mail is stuck.`)];
}

async function mailService({ env, content }: Examined): Promise<Finding[]> {
  if (env.LOCAL) return [];
  const deployment = rememberedDeployment();
  if (deployment?.training) return [ok("A training copy sends no mail.")];
  const account =
    deployment &&
    (await inScratchFolder((folder) => openAccount(wranglerIn(folder, deployment.account), deployment.account)));
  return [
    await checkPreview(account, content.setting("brand").sender),
    await checkQuota(account, content.setting("site").mailsADay),
  ];
}

async function indexing({ env, content }: Examined): Promise<Finding[]> {
  const host = env.LOCAL ? undefined : URL.parse(env.SITE_ADDRESS ?? "")?.host;
  if (!host || env.TRAINING) return [];
  return isOwnDomain(host, content.setting("site").ownDomain)
    ? [ok(`Search engines may index ${host} once it is open to visitors.`)]
    : [
        note(
          `Search engines are kept out of ${host}.`,
          "If it is the site's own domain, enter it under Settings → Site.",
        ),
      ];
}

const FIRST_CHECKS = { Modules: switchedOffModules, Bindings: bindings };
const LAST_CHECKS = { Indexing: indexing, Cron: cron, Mail: mail, "Mail set-up": mailService };

export async function doctor(env: Env, _: string, say: Say): Promise<void> {
  let failures = 0;
  const failed = (error: unknown) =>
    fail(causeOf(error), `See whether Cloudflare has an outage. If not: ${redeploy(env)}`);
  function report(subject: string, { verdict, text, remedy }: Finding): void {
    say(`${verdict.padEnd(6)}${subject.padEnd(12)}${text}${remedy ? `\n${" ".repeat(18)}→ ${remedy}` : ""}`);
    failures += Number(verdict === "FAIL");
  }

  report("Migrations", await migrations(env).catch(failed));
  if (failures > 0) throw new UsageError("The rest can be checked once that is mended.");
  const content = await readSnapshot(env, ["site", "brand", "market"]);
  const given = env.LOCAL ? Object.keys(env) : (await readHealth(env, "cron"))?.found;
  const checks = [FIRST_CHECKS, ...(await fromCommands("checks")), LAST_CHECKS].flatMap((table) =>
    Object.entries(table),
  );
  for (const [subject, check] of checks)
    for (const finding of await check({ env, content, given }).catch((error: unknown) => [failed(error)]))
      report(subject, finding);
  if (failures > 0) throw new UsageError(`${failures} to mend.`);
}
