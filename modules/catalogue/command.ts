import { sql } from "drizzle-orm";
import { DEFAULT_LOCALE, type ItemKey } from "offizin";
import { defineCommand } from "offizin/command";
import { type Env, jsonList, rowsOf } from "offizin/server";
import { keyOf } from "offizin/view";
import { upgradeDirections } from "./command/upgrade-directions.ts";
import { samples } from "./samples.ts";

async function medicinesAmong(env: Env, items: ItemKey[]): Promise<Map<string, string>> {
  const ids = items.filter(({ type }) => type === "product").map(({ id }) => id);
  const rows = await rowsOf<{ id: string; name: string }>(
    env,
    sql`select id, data ->> ${`$.name."${DEFAULT_LOCALE}"`} as name from revisions where type = 'product' and id in ${jsonList(ids)}
      and exists (select 1 from json_each(data, '$.markets') where value ->> 'status' != 'goods') order by number`,
  );
  return new Map(rows.map(({ id, name }) => [keyOf({ type: "product", id }), `Medicine ${name}`]));
}

export default defineCommand({
  samples,
  conversions: { "outdated directions": upgradeDirections },
  restore: { notable: medicinesAmong },
});
