import { isNull, sql } from "drizzle-orm";
import { atomically, database, type Env, jsonTables } from "offizin/server";
import { subscribers } from "../services/schema.ts";
import { searchText } from "../services/store.ts";
const FOLDED_AT_ONCE = 5000;

/** Release 0.1 stored no words for the search. */
export async function foldSubscribers(env: Env): Promise<void> {
  const { email, firstName, lastName, folded } = subscribers;
  for (;;) {
    const rows = await database(env)
      .select({ email, firstName, lastName })
      .from(subscribers)
      .where(isNull(folded))
      .limit(FOLDED_AT_ONCE);
    if (rows.length === 0) return;
    const tables = jsonTables(rows.map((row) => [row.email, searchText(row)]));
    await atomically(
      env,
      tables.map((table) => sql`update subscribers set folded = value ->> 1 from ${table} where email = value ->> 0`),
    );
  }
}
