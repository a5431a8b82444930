import { sql } from "drizzle-orm";
import { atomically, type Env, jsonColumns, jsonTables, randomToken, rowsOf } from "offizin/server";
import { HIDDEN_TERM, SEVERAL_TIMES } from "../domain/figures.ts";
import { hiddenTerm } from "../services/counting.ts";

/** Up to release 0.2 every search term was stored readably. A rare one keeps its counts under a hash whose key is thrown away. */
export async function hideRareTerms(env: Env): Promise<void> {
  const rare = await rowsOf<{ term: string }>(
    env,
    sql`select subject as term from figures where kind = 'search' and subject <> '' and subject not glob ${`${HIDDEN_TERM}*`}
      group by subject having sum(count) < ${SEVERAL_TIMES} or count(distinct day) < 2`,
  );
  const key = randomToken();
  for (const terms of jsonTables(rare.map(({ term }) => ({ term, hash: hiddenTerm(key, term) }))))
    await atomically(env, [
      sql`insert into figures (kind, day, market, subject, count) select kind, day, market, ${jsonColumns("hash")}, count
        from ${terms} cross join figures indexed by figures_subject on subject = ${jsonColumns("term")} where kind in ('search', 'noHit')
        on conflict do update set count = count + excluded.count`,
      sql`delete from figures where +kind in ('search', 'noHit') and subject in (select ${jsonColumns("term")} from ${terms})`,
    ]);
}
