import { sql } from "drizzle-orm";
import { AppError, type Data, type Market, MARKETS, type Message, msg, requirePermission } from "offizin";
import {
  type AppContext,
  type Env,
  jsonList,
  noteHealth,
  readHealth,
  readSnapshot,
  rowsOf,
  translatorFor,
  write,
} from "offizin/server";
import { readShopPrices, storefrontOf } from "./storefront.ts";

declare module "offizin/server" {
  interface Findings {
    /** What went wrong when prices were last fetched. */
    shop: { market: Market; problem: Message }[];
  }
}

/** Those of some variants that a published product's pack names in a market. */
async function inUse(env: Env, market: Market, variants: string[]): Promise<string[]> {
  if (variants.length === 0) return [];
  const rows = await rowsOf<{ variant: string }>(
    env,
    sql`select distinct pack.value ->> 'variantId' as variant from items
      cross join revisions on revisions.type = items.type and revisions.id = items.id and number = published
      cross join json_each(data, ${`$.markets.${market}.packs`}) as pack
      where items.type = 'product' and variant in ${jsonList(variants)}`,
  );
  return rows.map(({ variant }) => variant);
}

/** Tells what went wrong, if anything did. Whatever the shop leaves out keeps its last good price while a pack names it. */
async function refreshMarket(
  context: AppContext,
  id: Market,
  shop: Data<"market">["shop"],
  last: Data<"shopPrices">,
): Promise<Message | undefined> {
  let variants: Data<"shopPrices">["variants"];
  try {
    variants = await readShopPrices(storefrontOf(id, shop));
  } catch (error) {
    return { text: String(error instanceof Error ? error.message : error).slice(0, 200) };
  }
  const gone = Object.entries(last.shopify === shop.shopify ? last.variants : {}).filter(([one]) => !variants[one]);
  const missed = await inUse(
    context.env,
    id,
    gone.map(([variant]) => variant),
  );
  const kept = Object.fromEntries(gone.filter(([variant]) => missed.includes(variant)));
  const data = { shopify: shop.shopify, variants: { ...variants, ...kept } };
  await write(context, { type: "shopPrices", id, action: "publish", origin: "shop", data });
  if (missed.length === 0) return undefined;
  return msg("errors.variantsMissing", { count: missed.length, variants: missed.slice(0, 5).join(", ") });
}

/** Refreshes each market that names a Shopify address, and tells how many do. */
export async function refreshPrices(context: AppContext): Promise<number> {
  requirePermission(context.viewer, "settings:manage");
  const content = await readSnapshot(context.env, ["market", "shopPrices"]);
  const markets = MARKETS.filter((id) => content.setting("market", id).shop.shopify);

  const problems = [];
  for (const market of markets) {
    const { shop } = content.setting("market", market);
    const problem = await refreshMarket(context, market, shop, content.setting("shopPrices", market));
    if (problem) problems.push({ market, problem });
  }
  await noteHealth(context.env, "shop", problems);
  if (problems.length === 0) return markets.length;
  const t = translatorFor(context.locale);
  const list = problems.map(({ market, problem }) => `${market}: ${t(problem)}`).join("; ");
  throw new AppError("unavailable", msg("errors.pricesStay", { list }));
}

/** For the button, which must not call prices current that come from nowhere. */
export async function refreshOnRequest(context: AppContext): Promise<void> {
  if ((await refreshPrices(context)) === 0) throw new AppError("conflict", "errors.noShopify");
}

/** When prices were last asked for, and what went wrong then. */
export async function lastRefresh({ env, viewer, locale }: AppContext) {
  requirePermission(viewer, "settings:manage");
  const last = await readHealth(env, "shop");
  const t = translatorFor(locale);
  return last && { at: last.at, problems: last.found.map(({ market, problem }) => `${market}: ${t(problem)}`) };
}
