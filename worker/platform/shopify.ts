import { z } from "zod";
import { SECOND } from "#domain/time.ts";

const API_VERSION = "2026-10";
const MAX_PAGES = 40;
const MAX_TRIES = 4;

const QUERY = `query Prices($after: String, $country: CountryCode) @inContext(country: $country) {
  products(first: 100, after: $after) {
    nodes { variants(first: 250) { nodes { id availableForSale price { amount currencyCode } } } }
    pageInfo { hasNextPage endCursor }
  }
}`;

const variant = z.object({
  id: z.string().regex(/^gid:\/\/shopify\/ProductVariant\/\d+$/),
  availableForSale: z.boolean(),
  price: z.object({ amount: z.string().regex(/^\d+(\.\d+)?$/), currencyCode: z.string() }),
});
const products = z.object({
  nodes: z.array(z.object({ variants: z.object({ nodes: z.array(variant) }) })),
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
});
/** GraphQL reports most errors inside a 200. */
const reply = z.object({
  data: z.object({ products: products.nullish() }).nullish(),
  errors: z
    .array(z.object({ message: z.string(), extensions: z.object({ code: z.string().optional() }).optional() }))
    .optional(),
});

export interface Storefront {
  address: string;
  token: string;
  country: string | undefined;
  currency: string;
}

async function readPage(
  { address, token, country }: Storefront,
  after: string | null,
): Promise<z.infer<typeof products>> {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(new URL(`/api/${API_VERSION}/graphql.json`, address), {
      method: "POST",
      headers: { "content-type": "application/json", ...(token && { "x-shopify-storefront-access-token": token }) },
      body: JSON.stringify({ query: QUERY, variables: { after, country } }),
      signal: AbortSignal.timeout(10 * SECOND),
    });
    const { data, errors = [] } = response.ok ? reply.parse(await response.json()) : {};
    if (data?.products && errors.length === 0) return data.products;

    const passing =
      [429, 430].includes(response.status) ||
      response.status >= 500 ||
      errors.some(({ extensions }) => extensions?.code === "THROTTLED");
    if (!passing || attempt === MAX_TRIES)
      throw new Error(errors[0]?.message ?? `The shop answered with status ${response.status}`);
    const pause = Math.min(Number(response.headers.get("retry-after")) * SECOND || 250 * 2 ** attempt, 5 * SECOND);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** Every variant's price in cents, from Shopify's Storefront API. It answers in full or throws. */
export async function readShopPrices(shop: Storefront): Promise<Record<string, { price: number; available: boolean }>> {
  const prices: Record<string, { price: number; available: boolean }> = {};
  for (let page = 0, after: string | null = null; page < MAX_PAGES; page++) {
    const { nodes, pageInfo }: z.infer<typeof products> = await readPage(shop, after);
    for (const { id, price, availableForSale } of nodes.flatMap(({ variants }) => variants.nodes)) {
      if (price.currencyCode !== shop.currency)
        throw new Error(`The shop's prices are in ${price.currencyCode}, not ${shop.currency}`);
      prices[id.slice(id.lastIndexOf("/") + 1)] = {
        price: Math.round(Number(price.amount) * 100),
        available: availableForSale,
      };
    }
    if (!pageInfo.hasNextPage) return prices;
    after = pageInfo.endCursor;
  }
  throw new Error(`The shop has more than ${MAX_PAGES * 100} products`);
}
