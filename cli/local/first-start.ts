import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isSetUp, loadDemo, loadStructure, STARTS_WITH_DEMO } from "#demo/load.ts";
import { loadPlaces } from "#demo/places.ts";
import { loadServiceDesk } from "#demo/service-desk.ts";
import { DEMO_DOMAIN, DEMO_MAILBOXES } from "#domain/derived/leftovers.ts";
import { retrying } from "#domain/retry.ts";
import type { Env } from "#worker/platform/env.ts";
import { clearAfterRestore } from "#worker/platform/restores.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { firstAdminLink } from "../create-admin.ts";
import { migrate } from "../migrations.ts";
import { saying } from "../progress.ts";

const MAX_TRIES = 6;

/** Whoever has claimed the folder knows that no restore is at work in it, whatever its lock says. */
export async function clearKilledRestore(env: Env): Promise<void> {
  if (await clearAfterRestore(env, Number.MAX_SAFE_INTEGER))
    console.log("A restore was interrupted here. The site is either all as before it, or all as in the backup.");
}

async function prepare(env: Env, folder: string, isEmptyAsked: boolean): Promise<string> {
  const empty = isEmptyAsked || !STARTS_WITH_DEMO;
  await clearKilledRestore(env);
  await migrate(env);
  const passwordFile = join(folder, "demo-password");
  const chosen = process.env.OFFIZIN_DEMO_PASSWORD;

  if (!(await isSetUp(env))) {
    // An earlier try may have made the accounts already.
    if (!empty && !chosen && !existsSync(passwordFile))
      writeFileSync(passwordFile, `Demo-${randomId().slice(0, 10)}-1`, { mode: 0o600 });
    await (empty
      ? saying("Loading the page structure", () => loadStructure(env, { live: true, withOwnContent: !isEmptyAsked }))
      : saying("Loading the demo", () => loadDemo(env, chosen || readFileSync(passwordFile, "utf8"))));
    for (const load of empty ? [] : [loadServiceDesk, loadPlaces]) await load(env);
  }

  const { results } = await env.DB.prepare("select email from staff").all<{ email: string }>();
  if (results.length === 0) return `Make the first admin account here:\n${await firstAdminLink(env)}`;
  if (!results.some(({ email }) => email.endsWith(DEMO_DOMAIN))) return "";
  const password = existsSync(passwordFile)
    ? readFileSync(passwordFile, "utf8")
    : "as set in OFFIZIN_DEMO_PASSWORD on the first start";
  const mailboxes = [...DEMO_MAILBOXES.staff.map((mailbox) => `${mailbox}@`), "professional"];
  return `Demo accounts: ${mailboxes.join(", ")}${DEMO_DOMAIN}\nPassword: ${password}`;
}

const isDropped = (error: unknown): boolean =>
  error instanceof Error && (error.message.includes("fetch failed") || isDropped(error.cause));

/**
 * Migrates, and fills a new data folder. Tells how to sign in.
 * workerd closes a connection that has been idle for 5 s, and on an overloaded machine this process may notice too late.
 * Each step can be repeated, so it starts over.
 */
export async function prepareData(env: Env, folder: string, empty: boolean): Promise<string> {
  return retrying(isDropped, () => prepare(env, folder, empty), MAX_TRIES);
}
