import { inArray, type SQL, sql } from "drizzle-orm";
import {
  type Audience,
  byId,
  countLimit,
  found,
  HEALING_PROMISES,
  type ItemKey,
  type ListQuery,
  MARKETS,
  type Message,
  offsetOf,
  PAGE_SIZE,
  requirePermission,
  staffLanguageOf,
  type TypeName,
} from "offizin";
import {
  type AppContext,
  atomically,
  ContentQueries,
  countUpTo,
  database,
  digest,
  hasWords,
  type ItemLink,
  itemsByKey,
  jsonColumns,
  jsonList,
  jsonTables,
  linkTo,
  listedItems,
  readVersion,
  rowsOf,
  type StoredItem,
  underKey,
  type Version,
} from "offizin/server";
import { checkWording, INDEX, Snapshot, typesForWordingCheck } from "offizin/view";
import { gapsOf } from "../domain/completeness.ts";
import { decided } from "../domain/product.ts";
import type { Status } from "../domain/product.ts";
import { productChecks } from "./schema.ts";

interface MarketCell {
  status?: Status | undefined;
  audience?: Audience | "nobody" | undefined;
  gaps: Message[];
}

const PRODUCTS_A_BATCH = 50;
const OBJECTED_SHOWN = 50;
const BASIS: TypeName[] = [...typesForWordingCheck("product"), "market", "site"];

/** An upgrade may bring further phrases. */
const BUILT_IN_STAMP = digest(JSON.stringify(HEALING_PROMISES)).slice(0, 8);

function check(content: Snapshot, { id, head, data }: StoredItem<"product">) {
  const markets = MARKETS.map((market): MarketCell => {
    const status = decided(data.markets[market])?.status;
    const gaps = gapsOf(data, market, content).map(({ what }) => what);
    return { status, audience: status && content.setting("rules", market)[status].audience, gaps };
  });
  return {
    id,
    revision: head,
    markets,
    findings: checkWording(content, "product", data).length,
    gaps: markets.flatMap(({ gaps }) => gaps).length,
  };
}

/** Rules and lists of phrases change after a product was published. This checks those that were not checked since. */
async function checkOutdated({ env, viewer }: AppContext): Promise<void> {
  requirePermission(viewer, "content:read");
  const basisOf = ({ stamps }: Version) => [BUILT_IN_STAMP, ...BASIS.map((type) => stamps[type])].join();
  const outdated = await rowsOf<ItemKey<"product">>(
    env,
    sql`select type, items.id from items left join product_checks as checks on checks.id = items.id
      where type = 'product' and binned = 0 and (revision is not head or basis is not ${basisOf(await readVersion(env))})`,
  );
  if (outdated.length === 0) return;

  const queries = new ContentQueries(env);
  const content = new Snapshot(await queries.items(queries.ofTypes(BASIS)));
  const basis = basisOf(found(queries.versions[0]));
  for (let start = 0; start < outdated.length; start += PRODUCTS_A_BATCH) {
    const products = await itemsByKey(env, outdated.slice(start, start + PRODUCTS_A_BATCH));
    const inserts = jsonTables(products.map((product) => check(content, product))).map(
      (table) => sql`insert or replace into product_checks (basis, id, revision, findings, gaps, markets)
        select ${basis}, ${jsonColumns("id", "revision", "findings", "gaps", "markets")} from ${table}`,
    );
    await atomically(env, inserts);
  }
}

const productsWhere = ({ locale }: AppContext, condition: SQL) =>
  sql`${underKey(INDEX.title("product", staffLanguageOf(locale)))} and not binned and exists (select 1 from product_checks where id = items.id and ${condition})`;

/** Products by markets, with what each lacks and who sees it. */
export async function productsByMarket(context: AppContext, query: ListQuery) {
  await checkOutdated(context);
  const from = sql`${productsWhere(context, query.filters.show ? sql`findings + gaps > 0` : sql`true`)} and ${query.q ? hasWords(query.q) : sql`true`}`;
  const [products, total] = await Promise.all([
    listedItems(
      context.env,
      sql`select items.rowid from ${from} order by entry.value, entry.id limit ${PAGE_SIZE} offset ${offsetOf(query)}`,
    ),
    countUpTo(context.env, sql`select 1 from ${from}`, countLimit(query)),
  ]);
  const checks = byId(
    await database(context.env)
      .select()
      .from(productChecks)
      .where(inArray(productChecks.id, jsonList(products.map(({ id }) => id)))),
  );
  const rows = products.map((product) => {
    const { findings, markets } = found(checks[product.id]);
    return { ...linkTo(context, product), findings, cells: JSON.parse(markets) as MarketCell[] };
  });
  return { rows, total };
}

/** The products whose texts the wording check objects to under today's rules. */
export async function objectedProducts(context: AppContext): Promise<{ places: ItemLink[]; isPartial: boolean }> {
  await checkOutdated(context);
  const objected = sql`select items.rowid from product_checks cross join items on type = 'product' and items.id = product_checks.id where findings > 0 and not binned`;
  const products = await listedItems(
    context.env,
    sql`${objected} order by product_checks.id limit ${OBJECTED_SHOWN + 1}`,
  );
  return {
    places: products.slice(0, OBJECTED_SHOWN).map((product) => linkTo(context, product)),
    isPartial: products.length > OBJECTED_SHOWN,
  };
}
