import { eq } from "drizzle-orm";
import type { ItemKey } from "#domain/content-types/index.ts";
import { MINUTE } from "#domain/time.ts";
import { database } from "./database.ts";
import type { Env } from "./env.ts";
import { health } from "./schema/health.ts";

/** Cloudflare may skip a run, and takes up to 15 minutes to start a new trigger. */
export const CRON_SILENCE = 30 * MINUTE;

/** By the name of a job. Modules add theirs. */
export interface Findings {
  /** The names of the Worker's bindings, variables and secrets. Null until cron has run. */
  cron: string[] | null;
  /** The last publication that modules have been told of. */
  afterPublishing: ItemKey & { sequence: number };
}

export async function noteHealth<Name extends keyof Findings>(
  env: Env,
  name: Name,
  found: Findings[Name],
): Promise<void> {
  const row = { name, at: Date.now(), found };
  await database(env).insert(health).values(row).onConflictDoUpdate({ target: health.name, set: row });
}

export async function readHealth<Name extends keyof Findings>(env: Env, name: Name) {
  const row = await database(env).select().from(health).where(eq(health.name, name)).get();
  return row && { at: row.at, found: row.found as Findings[Name] };
}
