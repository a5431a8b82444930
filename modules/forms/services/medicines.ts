import { sql } from "drizzle-orm";
import { requirePermission, unique } from "offizin";
import { type AppContext, rowsOf } from "offizin/server";

/** A product whose status is still undecided counts as one. */
export async function listMedicines({ env, viewer }: AppContext): Promise<{ id: string; names: string[] }[]> {
  requirePermission(viewer, "content:read");
  const rows = await rowsOf<{ id: string; name: string }>(
    env,
    sql`select items.id, data ->> 'name' as name from items cross join summaries as summary on (summary.type, summary.id, summary.revision) = (items.type, items.id, head)
      where items.type = 'product' and not binned and exists (select 1 from json_each(data, '$.markets') where value ->> 'status' != 'goods')`,
  );
  return rows.map(({ id, name }) => ({ id, names: unique(Object.values(JSON.parse(name) as Record<string, string>)) }));
}
