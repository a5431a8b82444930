import {
  choice,
  extendType,
  flag,
  group,
  isExternal,
  line,
  type Market,
  MARKET_CONFIGS,
  MARKETS,
  money,
  type Problems,
} from "offizin";

const shop = { address: "https://shop.example.com", shipping: 390, freeFrom: 3500 };
const pharmacy = (host: string) => ({
  base: `https://${host}.example.com/bestellen?`,
  item: "{pzn}={amount}",
  separator: "&",
});
const PRESET_CURRENCIES: Partial<Record<Market, string>> = { CH: "CHF", CA: "CAD", US: "USD", SE: "SEK" };
const currencyOf = (market: Market) => MARKET_CONFIGS[market]?.currency ?? PRESET_CURRENCIES[market] ?? "EUR";
const CURRENCIES = ["EUR", ...Object.values(PRESET_CURRENCIES), ...MARKETS.map(currencyOf)];

/** Where a market's products can be ordered. */
export const market = extendType({
  before: "company",
  defaults: {
    ...Object.fromEntries(MARKETS.map((id) => [id, { shop: { currency: currencyOf(id) } }])),
    DE: { shop, pharmacy: pharmacy("apotheke") },
    AT: { shop, pharmacy: pharmacy("apotheke-at") },
  },
  fields: {
    shop: group("fields.onlineShop", {
      address: line("fields.address", { input: "link" }),
      buyAddress: line("fields.buyAddress", { input: "link", hint: "fields.buyAddressHint" }),
      landInCart: flag("fields.landInCart"),
      currency: choice("fields.currency", Object.fromEntries(CURRENCIES.map((code) => [code, { text: code }]))),
      shipping: money("fields.shipping"),
      freeFrom: money("fields.freeShippingFrom"),
      shopify: line("fields.shopifyAddressForPrices", {
        input: "link",
        hint: "fields.shopifyHint",
      }),
      storefrontToken: line("fields.publicStorefrontToken"),
    }),
    pharmacy: group("fields.pharmacyService", {
      base: line("fields.startOfLink", { input: "link" }),
      item: line("fields.forEachItem", {
        hint: "fields.pharmacyItemHint",
      }),
      separator: line("fields.separator"),
    }),
  },
  check(data) {
    const problems: Problems = {};
    const addresses = {
      "shop.address": data.shop.address,
      "shop.buyAddress": data.shop.buyAddress,
      "shop.shopify": data.shop.shopify,
      "pharmacy.base": data.pharmacy.base,
    };
    for (const [path, address] of Object.entries(addresses)) {
      if (address && !isExternal(address)) problems[path] = "errors.needsHttps";
    }
    if (/[?#]/.test(data.shop.buyAddress)) problems["shop.buyAddress"] = "fields.buyAddressHint";
    if (data.pharmacy.base && !data.pharmacy.item.includes("{pzn}")) {
      problems["pharmacy.item"] = "errors.pharmacyItemLacksNumber";
    }
    if (data.pharmacy.base && !data.pharmacy.separator) problems["pharmacy.separator"] = "problems.required";
    return problems;
  },
});
