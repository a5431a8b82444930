import { type SQL, sql } from "drizzle-orm";
import { found } from "#domain/errors.ts";
import { atomically } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";

/** A line for each FROM with its WHERE that has rows. */
export async function countRows(env: Env, byLabel: Record<string, SQL>): Promise<string[]> {
  const results = await atomically(
    env,
    Object.values(byLabel).map((rows) => sql`select count(*) as count from ${rows}`),
  );
  return Object.keys(byLabel).flatMap((label, index) => {
    const { count } = found(results[index]).results[0] as { count: number };
    return count > 0 ? [`${label}: ${count}`] : [];
  });
}

export function printList(heading: string, lines: string[]): void {
  console.log([heading, ...(lines.length > 0 ? lines : ["Nothing"]).map((line) => `  ${line}`)].join("\n"));
}
