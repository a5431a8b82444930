import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { HOUR } from "#domain/time.ts";
import { startSite } from "#test/support/site.js";

const site = startSite({ hurry: 10 });
let replies = [];
const asked = [];

const shopify = createServer((request, response) => {
  void json(request).then(({ variables }) => {
    asked.push({ path: request.url, token: request.headers["x-shopify-storefront-access-token"], ...variables });
    const [status, body] = replies.shift();
    return response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
});
beforeAll(() => new Promise((resolve) => shopify.listen(0, "127.0.0.1", resolve)));
beforeEach(async () => {
  asked.length = 0;
  await site.publish("market", "DE", ({ shop }) =>
    Object.assign(shop, { shopify: `http://127.0.0.1:${shopify.address().port}`, storefrontToken: "public" }),
  );
});
afterAll(() => void shopify.close());

function page(id, amount, { endCursor = null, availableForSale = true, currencyCode = "EUR" } = {}) {
  const variants = {
    nodes: [{ id: `gid://shopify/ProductVariant/${id}`, availableForSale, price: { amount, currencyCode } }],
  };
  return [
    200,
    { data: { products: { nodes: [{ variants }], pageInfo: { hasNextPage: endCursor !== null, endCursor } } } },
  ];
}
const listing = (nodes) => [200, { data: { products: { nodes, pageInfo: { hasNextPage: false, endCursor: null } } } }];
const failure = (code) => [200, { errors: [{ message: code, extensions: { code } }] }];
const refresh = () => site.ask("/en-EN/settings", { as: "admin", form: { intent: "prices" } });
const variants = async (id) => (await site.json(`/api/product/detail/${id}?language=de-DE`)).variants;

test("prices and availability come page by page, through throttling", async () => {
  replies = [
    page(41000000000001, "19.9", { endCursor: "a" }),
    failure("THROTTLED"),
    [430, {}],
    page(41000000000008, "5.0", { availableForSale: false }),
  ];
  expect((await refresh()).status).toBe(200);
  expect(asked.map(({ after }) => after)).toEqual([null, "a", "a", "a"]);
  expect(asked[0]).toMatchObject({
    path: expect.stringMatching(/^\/api\/\d{4}-\d\d\/graphql\.json$/),
    token: "public",
    country: "DE",
  });
  expect(await variants("hautbalsam-1")).toEqual([{ id: "41000000000001", price: 1990 }]);
  expect(await variants("mundoel-salbei")).toEqual([]);
});

test.each([
  [
    "an error inside a 200",
    [page(41000000000001, "1.0", { endCursor: "a" }), failure("ACCESS_DENIED")],
    "ACCESS_DENIED",
  ],
  ["an empty answer", [listing([])], "lists no products"],
  ["an answer with a hole", [listing([null])], "lacks some products"],
  ["an answer without a variant that a pack names", [page(41000000000008, "1.0")], "no longer lists one variant"],
  ["a frozen shop", [[402, {}]], "status 402"],
  ["another currency", [page(41000000000001, "1.0", { currencyCode: "USD" })], "in USD"],
])("after %s the last good prices stay", async (_, given, cause) => {
  replies = [page(41000000000001, "19.9")];
  await refresh();
  replies = given;
  expect(await refresh()).toMatchObject({ status: 503, text: expect.stringContaining(cause) });
  expect((await variants("hautbalsam-1"))[0].price).toBe(1990);
  expect(await site.text("/en-EN/settings", { as: "admin" })).toContain(cause);
  expect(await site.text("/en-EN/office", { as: "admin" })).toContain("shop prices are not current");
});

test("a variant that no pack names may leave the shop, and without a shop no prices are called current", async () => {
  replies = [page(7, "1.0"), page(8, "1.0")];
  expect((await refresh()).status).toBe(200);
  expect((await refresh()).status).toBe(200);
  await site.publish("market", "DE", ({ shop }) => (shop.shopify = ""));
  expect(await refresh()).toMatchObject({ status: 409, text: expect.stringContaining("No market names a Shopify") });
});

test("cron refreshes once an hour", async () => {
  replies = ["21.0", "22.0"].map((amount) => page(41000000000001, amount));
  for (const [later, price] of [
    [0, 2100],
    [HOUR / 2, 2100],
    [HOUR + 1000, 2200],
  ]) {
    await site.runCron(Date.now() + later);
    expect((await variants("hautbalsam-1"))[0].price).toBe(price);
  }
});
