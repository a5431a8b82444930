import { and, eq, ne, sql } from "drizzle-orm";
import { atomically, database, type Env, jsonColumns, jsonTables, randomToken } from "offizin/server";
import { HIDDEN_TERM, SEVERAL_TIMES } from "../domain/figures.ts";
import { hiddenTerm } from "../services/counting.ts";
import { figures } from "../services/schema.ts";

/** Up to release 0.2 every search term was stored readably. A rare one keeps its counts under a hash whose key is thrown away. */
export async function hideRareTerms(env: Env): Promise<void> {
  const rare = await database(env)
    .select({ term: figures.subject })
    .from(figures)
    .where(and(eq(figures.kind, "search"), ne(figures.subject, ""), sql`subject not glob ${`${HIDDEN_TERM}*`}`))
    .groupBy(figures.subject)
    .having(sql`sum(count) < ${SEVERAL_TIMES} or count(distinct day) < 2`);
  const key = randomToken();
  for (const terms of jsonTables(rare.map(({ term }) => ({ term, hash: hiddenTerm(key, term) }))))
    await atomically(env, [
      sql`insert into figures (kind, day, market, subject, count) select kind, day, market, ${jsonColumns("hash")}, count
        from ${terms} cross join figures indexed by figures_subject on subject = ${jsonColumns("term")} where kind in ('search', 'noHit')
        on conflict do update set count = count + excluded.count`,
      sql`delete from figures where +kind in ('search', 'noHit') and subject in (select ${jsonColumns("term")} from ${terms})`,
    ]);
}
