import { sql } from "drizzle-orm";
import { isSetUp } from "#demo/load.ts";
import { MARKETS } from "#domain/locales.ts";
import { MINUTE } from "#domain/time.ts";
import type { Snapshot } from "#domain/view/snapshot.ts";
import { translatorFor } from "#messages/index.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { database, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { CRON_SILENCE, readHealth } from "#worker/platform/health.ts";
import { NEVER } from "#worker/platform/outbox.ts";
import { isRestoring } from "#worker/platform/restores.ts";
import { brevoState } from "#worker/platform/schema/brevo.ts";
import { IS_FAILING, outbox } from "#worker/platform/schema/correspondence.ts";
import { readBuyAddress, readShopPrices, storefrontOf } from "#worker/platform/shopify.ts";
import { UsageError } from "./errors.ts";
import { appliedMigrations, knownMigrations } from "./migrations.ts";
import type { Say } from "./tasks.ts";

interface Finding {
  verdict: "ok" | "note" | "FAIL";
  text: string;
  remedy?: string;
}

const ok = (text: string): Finding => ({ verdict: "ok", text });
const note = (text: string, remedy?: string): Finding => ({ verdict: "note", text, remedy });
const fail = (text: string, remedy: string): Finding => ({ verdict: "FAIL", text, remedy });

interface Site {
  env: Env;
  content: Snapshot;
  /** The names of what the Worker is given. A deployment's are those that its last cron run saw. */
  given: string[] | null | undefined;
}

const BINDINGS = ["DB", "BUNDLES", "FILES", "IMAGES", "EMAIL", "FLOOD", "REPORT_FLOOD", "SITE_ADDRESS"];
const UNKNOWN = note("Not known until cron has run.");

const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error)).slice(0, 200);
const isPlaceholder = (address: string) => /\bexample\.(com|test)\b/.test(address);
const redeploy = ({ LOCAL }: Env) => (LOCAL ? "Start the site again." : "Run npx offizin deploy.");

async function migrations(env: Env): Promise<Finding> {
  const [applied, known] = [new Set(await appliedMigrations(env)), new Set(knownMigrations())];
  if (!applied.isSubsetOf(known)) return fail("The data is from a newer Offizin.", "Update Offizin.");
  if (applied.size > 0 && applied.size < known.size)
    return fail(`Not applied: ${[...known.difference(applied)].join(", ")}.`, redeploy(env));
  if (applied.size > 0 && (await isSetUp(env))) return ok(`All ${known.size} are applied.`);
  return fail("There is no site here yet.", env.LOCAL ? "Run npx offizin start, or set OFFIZIN_DATA." : redeploy(env));
}

async function bindings({ env, given }: Site): Promise<Finding[]> {
  await env.FILES.list({ limit: 1 });
  const missing = BINDINGS.filter((name) => given && !given.includes(name));
  if (missing.length > 0) return [fail(`The Worker lacks ${missing.join(", ")}.`, redeploy(env))];
  return [given ? ok("The Worker has all of them, and D1 and R2 answer.") : UNKNOWN];
}

async function secrets({ env, content, given }: Site): Promise<Finding[]> {
  if (!given) return [UNKNOWN];
  const setting = (name: string) => `Run npx offizin secret ${name}${env.LOCAL ? "" : " --remote"}`;
  const docCheck = MARKETS.filter((market) => content.setting("market", market).docCheck.clientId)
    .map((market) => `DOCCHECK_SECRET_${market}`)
    .map((name) => (given.includes(name) ? ok(`${name} is set.`) : fail(`${name} is not set.`, setting(name))));
  if (!given.includes("BREVO_API_KEY")) return [...docCheck, ok("BREVO_API_KEY is not set, so Brevo is not used.")];
  const failure = (await database(env).select().from(brevoState).get())?.progress.failure;
  const remedy = `At Brevo, check the key, and that unknown IP addresses are not blocked. To replace the key: ${setting("BREVO_API_KEY")}`;
  return [...docCheck, failure ? fail(`Brevo fails: ${failure.text}`, remedy) : ok("BREVO_API_KEY is set.")];
}

async function cron({ env }: Site): Promise<Finding[]> {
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

async function mail({ env, content }: Site): Promise<Finding[]> {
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

async function shop({ env, content }: Site): Promise<Finding[]> {
  const findings: Finding[] = [];
  const last = (await readHealth(env, "shop"))?.found ?? [];
  for (const market of MARKETS) {
    const { cart, shop: settings } = content.setting("market", market);
    const { address, shopify, buyAddress } = settings;
    const there = `in Settings → Markets → ${market}`;
    if (cart && isPlaceholder(address))
      findings.push(note(`${market}: ${address} is a placeholder.`, `Name the shop ${there}.`));
    if (!shopify) continue;

    const remedy = `Check the Shopify address, token and currency ${there}, and that the products are on that sales channel.`;
    const problem = last.find((one) => one.market === market)?.problem;
    findings.push(
      await readShopPrices(storefrontOf(market, settings)).then(
        (prices) => ok(`${market}: Shopify names ${Object.keys(prices).length} prices.`),
        (error: unknown) => fail(`${market}: ${causeOf(error)}.`, remedy),
      ),
    );
    if (problem && findings.at(-1)?.verdict === "ok")
      findings.push(
        note(`${market}, last time: ${translatorFor("en-EN")(problem)}`, "Fetch the prices again in Settings."),
      );
    const offered = await readBuyAddress(shopify).catch(() => undefined);
    if (offered && offered !== buyAddress)
      findings.push(
        note(`${market}: the shop takes buy links at ${offered}`, `Enter that as the address for buy links ${there}.`),
      );
  }
  return findings.length > 0 ? findings : [ok("No market takes its prices from Shopify.")];
}

const CHECKS = { Bindings: bindings, Secrets: secrets, Cron: cron, Mail: mail, Shop: shop };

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
  const content = await readSnapshot(env, ["brand", "market"]);
  const given = env.LOCAL ? Object.keys(env) : (await readHealth(env, "cron"))?.found;
  for (const [subject, check] of Object.entries(CHECKS))
    for (const finding of await check({ env, content, given }).catch((error: unknown) => [failed(error)]))
      report(subject, finding);
  if (failures > 0) throw new UsageError(`${failures} to mend.`);
}
