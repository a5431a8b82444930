import { choice, extendType, flag, group, isExternal, line, mapValues, money, type Problems } from "offizin";

const shop = { address: "https://shop.example.com", shipping: 390, freeFrom: 3500 };
const pharmacy = (host: string) => ({
  base: `https://${host}.example.com/bestellen?`,
  item: "{pzn}={amount}",
  separator: "&",
});
const currency = (code: string) => ({ text: code });

/** Where a market's products can be ordered. */
export const market = extendType({
  before: "company",
  defaults: {
    ...mapValues({ CH: "CHF", CA: "CAD", US: "USD", SE: "SEK" }, (code) => ({ shop: { currency: code } })),
    DE: { shop, pharmacy: pharmacy("apotheke") },
    AT: { shop, pharmacy: pharmacy("apotheke-at") },
  },
  fields: {
    shop: group("fields.onlineShop", {
      address: line("fields.address", { input: "link" }),
      buyAddress: line("fields.buyAddress", { input: "link", hint: "fields.buyAddressHint" }),
      landInCart: flag("fields.landInCart"),
      currency: choice("fields.currency", {
        EUR: currency("EUR"),
        CHF: currency("CHF"),
        CAD: currency("CAD"),
        USD: currency("USD"),
        SEK: currency("SEK"),
      }),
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
