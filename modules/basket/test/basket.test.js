import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pharmacyLink, shopAddress, shopLink } from "#modules/catalogue/domain/hand-over.ts";
import { changeBasket, parseBasket, serialiseBasket } from "../domain/basket.ts";
import { checkOut } from "../domain/checkout.ts";
import { REMEMBERED_MS, stampsIn, withChanges } from "../domain/tabs.ts";

const ORDERING = {
  shop: { address: "https://shop.example.com", landInCart: false, shipping: 390, freeFrom: 3500 },
  pharmacy: { base: "https://apotheke.example.com/?", item: "{pzn}={amount}", separator: "&" },
};
const line = (product, amount = 1) => ({ product, pzn: null, variant: null, text: product, amount });
const goods = (prices) =>
  Object.fromEntries(
    prices.map((price, index) => [`p${index}`, { packs: [{ channel: "shop", variantId: `${index}`, price }] }]),
  );

test.each(["{", "null", "", "7", '{"lines":{}}', "[null,3]"])("a stored value of %j is an empty basket", (stored) => {
  expect(parseBasket(stored)).toEqual([]);
});

test("usable lines of a damaged basket are kept", () => {
  expect(parseBasket(JSON.stringify([line("a", -3), line("b", "2"), line("c", 999), { amount: 1 }]))).toEqual([
    line("b", 2),
    line("c", 50),
  ]);
});

test.each([
  [3499, 390, 1],
  [3500, 0, 0],
])("shop goods of %i cents ship for %i", (price, shipping, toFreeShipping) => {
  expect(checkOut([line("p0")], goods([price]), ORDERING).shop).toMatchObject({
    shipping,
    toFreeShipping,
    total: price + shipping,
  });
});

test("sums, links and storage agree with a plain count of what was added and set", async () => {
  const change = fc.record({ type: fc.constantFrom("add", "set"), index: fc.nat(4), amount: fc.nat(50) });
  const property = fc.property(
    fc.array(fc.nat(5000), { minLength: 4, maxLength: 4 }),
    fc.array(change),
    (prices, changes) => {
      const counted = [0, 0, 0, 0, 0];
      let basket = [];
      for (const { type, index, amount } of changes) {
        counted[index] = Math.min(50, type === "add" ? counted[index] + amount : amount);
        basket = changeBasket(parseBasket(serialiseBasket(basket)), { type, line: line(`p${index}`, amount), amount });
      }
      // The fifth product has been withdrawn.
      const pairs = prices.flatMap((_, index) => (counted[index] > 0 ? [`${index}:${counted[index]}`] : []));
      const subtotal = prices.reduce((sum, price, index) => sum + price * counted[index], 0);
      const { shop } = checkOut(basket, goods(prices), ORDERING);
      expect(shop).toMatchObject({ subtotal, total: subtotal + (pairs.length > 0 && subtotal < 3500 ? 390 : 0) });
      expect(new Set(shop.link?.split("/cart/")[1].split(","))).toEqual(new Set(pairs));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

const adding = (product, stamp) => ({ stamp, change: { type: "add", line: line(product) } });

test("tabs that write over each other from lagging copies end with every addition, once", async () => {
  const step = fc.record({ tab: fc.nat(2), index: fc.nat(2), hasHeard: fc.boolean() });
  const property = fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
    const tabs = [0, 1, 2].map(() => ({ copy: null, own: [] }));
    let stored = null;
    for (const [now, { tab, index, hasHeard }] of steps.entries()) {
      const { copy, own } = tabs[tab];
      own.push(adding(`p${index}`, now));
      stored = tabs[tab].copy = withChanges(hasHeard ? stored : copy, own, now);
    }
    for (const { own } of tabs) stored = withChanges(stored, own, steps.length) ?? stored;

    const held = parseBasket(stored).flatMap(({ product, amount }) => Array.from({ length: amount }, () => product));
    expect(held.toSorted()).toEqual(steps.map(({ index }) => `p${index}`).toSorted());
    for (const { own } of tabs) expect(withChanges(stored, own, steps.length)).toBeUndefined();
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("what another tab has removed stays away, also once its stamp is forgotten", () => {
  const own = [adding("a", 0)];
  for (const now of [1, REMEMBERED_MS]) {
    const emptied = withChanges(withChanges(null, own, 0), [{ stamp: now, change: { type: "empty" } }], now);
    expect(parseBasket(emptied)).toEqual([]);
    expect(stampsIn(emptied)).toEqual(now === 1 ? [0, 1] : [now]);
    expect(withChanges(emptied, own, now)).toBeUndefined();
  }
});

test.each(["{", "null", "[]", '{"stamps":7}', '{"stamps":"x"}'])("a stored value of %j takes an addition", (stored) => {
  expect(parseBasket(withChanges(stored, [adding("a", 0)], 0))).toEqual([line("a")]);
});

test("hand-over links follow the market's template", () => {
  const template = { base: "https://a.example.com/?", item: "p{index}={pzn}&n{index}={amount}", separator: "&" };
  expect(
    pharmacyLink(template, [
      { pzn: "0838973", amount: 2 },
      { pzn: "2444238", amount: 1 },
    ]),
  ).toBe("https://a.example.com/?p1=0838973&n1=2&p2=2444238&n2=1");
  expect(shopLink({ address: "https://s.example.com/", landInCart: true }, [{ variant: "1", amount: 2 }])).toBe(
    "https://s.example.com/cart/1:2?storefront=true",
  );
});

test.each([
  [
    "it-CH",
    "https://s.test/buy/",
    true,
    "/buy/1:2,3:1?context/address_country=CH&context/language=it&continue_to=/cart",
  ],
  ["en-EN", "https://s.test/buy", false, "/buy/1:2,3:1?context/language=en"],
  ["de-AT", "", false, "/cart/1:2,3:1"],
])(
  "in %s, the buy address %j gives Shopify's current link or the legacy one",
  (locale, buyAddress, landInCart, path) => {
    const lines = [
      { variant: "1", amount: 2 },
      { variant: "3", amount: 1 },
    ];
    const shop = shopAddress({ address: "https://s.test", buyAddress, landInCart }, locale);
    expect(shopLink(shop, lines)).toBe(`https://s.test${path}`);
  },
);
