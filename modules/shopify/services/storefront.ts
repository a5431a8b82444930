import { type Data, type Market, SECOND } from "offizin";
import { z } from "zod";

const API_VERSION = "2026-10";
const MAX_PAGES = 40;
const MAX_TRIES = 4;

const queryFor = (
  fields: string,
  variantFields: string,
) => `query Products($after: String, $country: CountryCode) @inContext(country: $country) {
  products(first: 100, after: $after) {
    nodes { ${fields} variants(first: 250) { nodes { id ${variantFields} } } }
    pageInfo { hasNextPage endCursor }
  }
}`;

const variantId = z
  .string()
  .regex(/^gid:\/\/shopify\/ProductVariant\/\d+$/)
  .transform((id) => id.slice(id.lastIndexOf("/") + 1));
const withVariants = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object({ variants: z.object({ nodes: z.array(z.object({ id: variantId, ...shape })) }) });
const products = z.object({
  nodes: z.array(z.unknown()),
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
});
/** GraphQL reports most errors inside a 200. */
const reply = z.object({
  data: z.object({ products: products.nullish() }).nullish(),
  errors: z
    .array(z.object({ message: z.string(), extensions: z.object({ code: z.string().optional() }).optional() }))
    .optional(),
});

interface Storefront {
  address: string;
  token: string;
  country: string | undefined;
  currency: string;
}

async function readPage(
  { address, token, country }: Storefront,
  query: string,
  after: string | null,
): Promise<z.infer<typeof products>> {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(new URL(`/api/${API_VERSION}/graphql.json`, address), {
      method: "POST",
      headers: { "content-type": "application/json", ...(token && { "x-shopify-storefront-access-token": token }) },
      body: JSON.stringify({ query, variables: { after, country } }),
      signal: AbortSignal.timeout(10 * SECOND),
    });
    const { data, errors = [] } = response.ok ? reply.parse(await response.json()) : {};
    if (data?.products && errors.length === 0) return data.products;

    const isTemporary =
      [429, 430].includes(response.status) ||
      response.status >= 500 ||
      errors.some(({ extensions }) => extensions?.code === "THROTTLED");
    if (!isTemporary || attempt === MAX_TRIES)
      throw new Error(errors[0]?.message ?? `The shop answered with status ${response.status}`);
    const pause = Math.min(Number(response.headers.get("retry-after")) * SECOND || 250 * 2 ** attempt, 5 * SECOND);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** All of a shop's products with up to 250 variants each, from Shopify's Storefront API. It answers in full or throws. */
async function readProducts<Product>(shop: Storefront, query: string, schema: z.ZodType<Product>): Promise<Product[]> {
  const all: Product[] = [];
  for (let page = 0, after: string | null = null; page < MAX_PAGES; page++) {
    const { nodes, pageInfo }: z.infer<typeof products> = await readPage(shop, query, after);
    const read = z.array(schema).safeParse(nodes);
    if (!read.success) throw new Error("The shop's answer lacks some products or prices");
    all.push(...read.data);
    if (!pageInfo.hasNextPage) return all;
    if (!pageInfo.endCursor) throw new Error("The shop's answer is cut short");
    after = pageInfo.endCursor;
  }
  throw new Error(`The shop has more than ${MAX_PAGES * 100} products`);
}

const priced = withVariants({
  availableForSale: z.boolean(),
  price: z.object({ amount: z.string().regex(/^\d+(\.\d+)?$/), currencyCode: z.string() }),
});

/** Every variant's price in cents. */
export async function readShopPrices(shop: Storefront): Promise<Record<string, { price: number; available: boolean }>> {
  const found = await readProducts(shop, queryFor("", "availableForSale price { amount currencyCode }"), priced);
  const prices = found
    .flatMap(({ variants }) => variants.nodes)
    .map(({ id, price, availableForSale }) => {
      if (price.currencyCode !== shop.currency)
        throw new Error(`The shop's prices are in ${price.currencyCode}, not ${shop.currency}`);
      return [id, { price: Math.round(Number(price.amount) * 100), available: availableForSale }] as const;
    });
  if (prices.length === 0) throw new Error("The shop lists no products for this token and country");
  return Object.fromEntries(prices);
}

const titled = withVariants({ title: z.string().optional(), sku: z.string().nullish() })
  .extend({ handle: z.string() })
  .nullable();

export type ShopVariant = NonNullable<z.output<typeof titled>>["variants"]["nodes"][number];

/** Each product's variants, by its handle. A variant's title is its options' values, joined by " / ". */
export async function readShopVariants(shop: Storefront): Promise<Map<string, ShopVariant[]>> {
  const found = await readProducts(shop, queryFor("handle", "title sku"), titled);
  return new Map(found.flatMap((product) => (product ? [[product.handle, product.variants.nodes]] : [])));
}

const permalinks = z.array(z.object({ config: z.object({ endpoint: z.url() }) }));
const profile = z.object({
  ucp: z.object({ capabilities: z.object({ "dev.ucp.shopping.permalink": permalinks.optional() }) }),
});

/** Where a shop's public profile says that it takes `/buy` links. */
export async function readBuyAddress(shopAddress: string): Promise<string | undefined> {
  const response = await fetch(new URL("/.well-known/ucp", shopAddress), { signal: AbortSignal.timeout(10 * SECOND) });
  return profile.parse(await response.json()).ucp.capabilities["dev.ucp.shopping.permalink"]?.[0]?.config.endpoint;
}

export function storefrontOf(
  market: Market,
  { shopify, storefrontToken, currency }: Data<"market">["shop"],
): Storefront {
  return { address: shopify, token: storefrontToken, currency, country: market === "INT" ? undefined : market };
}
