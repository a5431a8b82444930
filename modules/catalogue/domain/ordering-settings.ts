import {
  choice,
  extendType,
  file,
  flag,
  group,
  isExternal,
  line,
  list,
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

const pharmacyFields = {
  name: line("fields.pharmacyName"),
  logo: file("fields.pharmacyLogo", "image"),
  base: line("fields.startOfLink", { input: "link" }),
  item: line("fields.forEachItem", { hint: "fields.pharmacyItemHint" }),
  separator: line("fields.separator"),
};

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
    pharmacy: group("fields.pharmacyService", pharmacyFields),
    morePharmacies: list("fields.morePharmacies", pharmacyFields, {
      max: 5,
      row: "fields.pharmacy",
      hint: "fields.morePharmaciesHint",
    }),
  },
  check(data) {
    const problems: Problems = {};
    const addresses = {
      "shop.address": data.shop.address,
      "shop.buyAddress": data.shop.buyAddress,
      "shop.shopify": data.shop.shopify,
    };
    for (const [path, address] of Object.entries(addresses)) {
      if (address && !isExternal(address)) problems[path] = "errors.needsHttps";
    }
    if (/[?#]/.test(data.shop.buyAddress)) problems["shop.buyAddress"] = "fields.buyAddressHint";
    const pharmacies = [data.pharmacy, ...data.morePharmacies];
    for (const [index, { name, base, item, separator }] of pharmacies.entries()) {
      const path = index === 0 ? "pharmacy" : `morePharmacies.${index - 1}`;
      if (index === 0 && !base && pharmacies.length === 1) continue;
      if (!isExternal(base)) problems[`${path}.base`] = "errors.needsHttps";
      if (!item.includes("{pzn}")) problems[`${path}.item`] = "errors.pharmacyItemLacksNumber";
      if (!separator) problems[`${path}.separator`] = "problems.required";
      if (pharmacies.length > 1 && (!name || pharmacies.findIndex((one) => one.name === name) < index))
        problems[`${path}.name`] = "errors.pharmacyNeedsName";
    }
    return problems;
  },
});
