import { sql } from "drizzle-orm";
import { keysOf } from "../../domain/collections.ts";
import type { Data } from "../../domain/content-types/index.ts";
import { said } from "../../domain/refusal.ts";
import { database } from "../../platform/database.ts";
import type { Call } from "../call.ts";
import type { Plan } from "./write.ts";

/** The numbers of all packs that are published or scheduled. */
const NUMBERS_IN_USE = sql`select items.id as product, market.key as market, pack.value ->> 'articleNumber' as number
  from items
  join revisions on (revisions.type, revisions.id) = (items.type, items.id)
    and revisions.number in (items.published, iif(items.publish_at, items.head, null)),
  json_each(revisions.data, '$.markets') as market, json_each(market.value, '$.packs') as pack
  where items.type = 'product'`;

/** A pharmacy is told the number alone, so one that two packs share would order the wrong medicine. */
export async function checkArticleNumbers({ env }: Call, plans: Plan[]): Promise<void> {
  const arriving = plans.filter(({ change }) => change.type === "product" && change.action === "publish");
  if (arriving.length === 0) return;
  const replaced = new Set(arriving.map(({ change }) => change.id));
  const inUse = await database(env).all<{ product: string; market: string; number: string }>(NUMBERS_IN_USE);
  const owners = new Map(
    inUse
      .filter(({ product }) => !replaced.has(product))
      .map(({ product, market, number }) => [`${market} ${number}`, product]),
  );

  // A product that is left as it is keeps its numbers, wherever it stands in an import.
  for (const { change, data, problems } of arriving.toSorted((a, b) => Number(a.isRevised) - Number(b.isRevised))) {
    const { markets } = data as Data<"product">;
    for (const market of keysOf(markets)) {
      for (const [index, { articleNumber }] of (markets[market]?.packs ?? []).entries()) {
        const owner = articleNumber && owners.get(`${market} ${articleNumber}`);
        if (!owner) owners.set(`${market} ${articleNumber}`, change.id);
        else
          problems[`markets.${market}.packs.${index}.articleNumber`] = said(
            `${articleNumber} gehört schon zu einer Packung von „${owner}“.`,
            `${articleNumber} already belongs to a pack of "${owner}".`,
          );
      }
    }
  }
}
