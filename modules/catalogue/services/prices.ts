import { sql } from "drizzle-orm";
import {
  AppError,
  countLimit,
  type Data,
  found,
  invalid,
  type ItemKey,
  type ListQuery,
  localesOf,
  type Market,
  marketOf,
  MARKETS,
  marketText,
  msg,
  offsetOf,
  own,
  PAGE_SIZE,
  readCents,
  requirePermission,
  translate,
  unique,
  validate,
  withValueAt,
} from "offizin";
import {
  type AppContext,
  countUpTo,
  editMany,
  hasWords,
  loadItems,
  readSnapshot,
  rowsOf,
  startOfBulkEdit,
  underKey,
} from "offizin/server";
import { editPath, INDEX, keyOf } from "offizin/view";
import { z } from "zod";
import { PRICE_SOURCES } from "../domain/price-source.ts";

type Pack = NonNullable<Data<"product">["markets"][Market]>["packs"][number];

/** Tells a pack and its price from any other, so that a price is never written over a colleague's or onto another pack. */
const stateOfPack = ({ size, unit, articleNumber, variantId, price }: Pack) =>
  [size, unit, articleNumber, variantId, price].join(" ");

/** One page of the goods, with their packs in each active market. Medicines have no price here. */
export async function listPrices(context: AppContext, query: ListQuery) {
  const { env, viewer, release, locale } = context;
  requirePermission(viewer, "content:write");
  const goods = sql`${underKey(INDEX.declared("product", "priced"))} and not binned ${query.q ? sql`and ${hasWords(query.q)}` : sql``}`;
  const [keys, total, settings] = await Promise.all([
    rowsOf<ItemKey<"product">>(
      env,
      sql`select items.type, items.id from ${goods} order by entry.value, entry.id limit ${PAGE_SIZE} offset ${offsetOf(query)}`,
    ),
    countUpTo(env, sql`select 1 from ${goods}`, countLimit(query)),
    readSnapshot(env, ["site", "market", ...PRICE_SOURCES.flatMap(({ types }) => types)]),
  ]);
  const items = await loadItems(env, keys, release);
  const markets = unique(settings.setting("site").activeLocales.map(marketOf));
  function packsIn({ markets: facts }: Data<"product">, market: Market) {
    const inShop = PRICE_SOURCES.map((source) => source.variants(settings, market)).find(Boolean);
    return (facts[market]?.status === "goods" ? facts[market].packs : []).map((pack) => ({
      size: pack.size,
      unit: pack.unit,
      name: marketText(pack.name, found(localesOf([market])[0])).text,
      price: pack.price,
      state: stateOfPack(pack),
      isFromShop: Boolean(inShop && own(inShop, pack.variantId)),
    }));
  }
  const rows = keys.map((key) => {
    const { data } = startOfBulkEdit(context, found(items.get(keyOf(key))));
    return {
      id: key.id,
      name: translate(data.name, locale),
      href: editPath(key, locale) ?? "",
      packs: markets.map((market) => packsIn(data, market)),
    };
  });
  return {
    rows,
    total,
    markets: markets.map((id) => ({ id, currency: settings.setting("market", id).shop.currency })),
  };
}

const typedPrices = z
  .array(z.object({ id: z.string(), market: z.enum(MARKETS), pack: z.int(), state: z.string(), typed: z.string() }))
  .max(5000);

export type TypedPrice = z.infer<typeof typedPrices>[number];

/** All or none. */
export async function savePrices(context: AppContext, input: unknown): Promise<void> {
  requirePermission(context.viewer, "content:write");
  const byProduct = Map.groupBy(validate(typedPrices, input), ({ id }) => id);
  function withPrice(data: Data<"product">, { id, market, pack, state, typed }: TypedPrice): Data<"product"> {
    const [stored, price] = [data.markets[market]?.packs[pack], readCents(typed)];
    const field = [id, market, pack].join(".");
    if ("problem" in price) throw invalid({ [field]: price.problem });
    // A sending that is repeated finds its own price.
    if (!stored || (stateOfPack(stored) !== state && stored.price !== price.value))
      throw new AppError(
        "conflict",
        msg("errors.priceChangedMeanwhile", { name: translate(data.name, context.locale) }),
      );
    return withValueAt(data, ["markets", market, "packs", pack, "price"], price.value);
  }
  const keys = [...byProduct.keys()].map((id) => ({ type: "product" as const, id }));
  await editMany(context, keys, (data, { id }) => (byProduct.get(id) ?? []).reduce(withPrice, data));
}
