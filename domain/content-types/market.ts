import { z } from "zod";
import { isExternal } from "../addresses/links.ts";
import { mapValues } from "../collections.ts";
import { defineType, type Problems } from "../content/declaration.ts";
import { choice, flag, group, hidden, line, list, money } from "../content/fields.ts";
import { isRecord } from "../is-record.ts";
import { MARKETS } from "../locales.ts";

const shop = { address: "https://shop.example.com", shipping: 390, freeFrom: 3500 };
const pharmacy = (host: string) => ({
  base: `https://${host}.example.com/bestellen?`,
  item: "{pzn}={amount}",
  separator: "&",
});
const currency = (code: string) => ({ text: code });

export const market = defineType({
  label: "fields.market",
  plural: "fields.markets",
  readers: "public",
  writers: "settings:manage",
  screens: { list: "office/settings", edit: "market-edit" },
  fixed: {
    ...Object.fromEntries(MARKETS.map((id) => [id, {}])),
    ...mapValues({ CH: "CHF", CA: "CAD", US: "USD", SE: "SEK" }, (code) => ({ shop: { currency: code } })),
    DE: { cart: true, professionals: true, shop, pharmacy: pharmacy("apotheke") },
    AT: { cart: true, shop, pharmacy: pharmacy("apotheke-at") },
  },
  // Release 0.2 knew only whether the licence names the person, and then asked for all that Business gives.
  upgrade: (stored) =>
    isRecord(stored.docCheck) && stored.docCheck.givesIdentity && !stored.docCheck.licence
      ? { ...stored, docCheck: { ...stored.docCheck, licence: "business" } }
      : stored,
  fields: {
    cart: flag("fields.showCart"),
    professionals: flag("fields.showProfessionalLogin"),
    staffEmail: line("fields.staffEmail", { input: "email" }),
    safetyEmail: line("fields.safetyEmail", { input: "email", hint: "fields.safetyEmailHint" }),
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
    docCheck: group(
      "fields.docCheck",
      {
        clientId: line("fields.docCheckClientId"),
        // As release 0.2 stored it. Only `upgrade` reads it.
        givesIdentity: hidden(z.boolean(), false),
        licence: choice("fields.docCheckLicence", {
          basic: "fields.docCheckBasic",
          economy: "fields.docCheckEconomy",
          business: "fields.docCheckBusiness",
        }),
      },
      { hint: "fields.docCheckHint" },
    ),
    company: group("fields.company", {
      name: line("fields.name"),
      street: line("fields.street"),
      place: line("fields.postalCodeAndPlace"),
      phone: line("fields.phone"),
      email: line("fields.email", { input: "email" }),
    }),
    social: list("fields.socialLinks", {
      name: line("fields.name", { required: true }),
      link: line("fields.link", { input: "link", required: true }),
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
    if (data.cart && !data.shop.address && !data.pharmacy.base) {
      problems.cart = "errors.cartNeedsChannel";
    }
    return problems;
  },
});
