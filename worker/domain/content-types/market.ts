import { isExternal } from "../links.ts";
import { MARKETS } from "../locales.ts";
import { said } from "../refusal.ts";
import { defineType, type Problems } from "./declaration.ts";
import { choice, flag, group, line, list, money } from "./fields.ts";

const shop = { address: "https://shop.example.com", shipping: 390, freeFrom: 3500 };
const pharmacy = (host: string) => ({
  base: `https://${host}.example.com/bestellen?`,
  item: "{pzn}={amount}",
  separator: "&",
});
const currency = (code: string) => said(code, code);

export const market = defineType({
  label: said("Markt", "Market"),
  plural: said("Märkte", "Markets"),
  readers: "public",
  writers: "settings:manage",
  screens: { list: "settings", edit: "market-edit" },
  title: "",
  fixed: {
    ...Object.fromEntries(MARKETS.map((id) => [id, {}])),
    DE: { cart: true, professionals: true, shop, pharmacy: pharmacy("apotheke") },
    AT: { cart: true, shop, pharmacy: pharmacy("apotheke-at") },
  },
  fields: {
    cart: flag(said("Warenkorb zeigen", "Show the cart")),
    professionals: flag(said("Fachkreis-Login zeigen", "Show the professional login")),
    staffEmail: line(said("Hinweise auf neue Nachrichten an", "Notify of new messages at"), { input: "email" }),
    shop: group(said("Onlineshop", "Online shop"), {
      address: line(said("Adresse", "Address"), { input: "link" }),
      landInCart: flag(
        said("Im Warenkorb des Shops landen, nicht an der Kasse", "Land in the shop's cart, not its checkout"),
      ),
      currency: choice(said("Währung", "Currency"), {
        EUR: currency("EUR"),
        CHF: currency("CHF"),
        CAD: currency("CAD"),
        USD: currency("USD"),
        SEK: currency("SEK"),
      }),
      shipping: money(said("Versandkosten", "Shipping")),
      freeFrom: money(said("Versandkostenfrei ab", "Free shipping from")),
      shopify: line(said("Shopify-Adresse für Preise", "Shopify address for prices"), {
        input: "link",
        hint: said(
          "Etwa https://name.myshopify.com. Preise kommen dann stündlich von dort.",
          "Such as https://name.myshopify.com. Prices then come from there every hour.",
        ),
      }),
      storefrontToken: line(said("Öffentliches Storefront-Token", "Public Storefront token")),
    }),
    pharmacy: group(said("Apothekendienst", "Pharmacy service"), {
      base: line(said("Anfang des Links", "Start of the link"), { input: "link" }),
      item: line(said("Je Artikel", "For each item"), {
        hint: said("Mit {pzn}, {amount} und {index}.", "With {pzn}, {amount} and {index}."),
      }),
      separator: line(said("Trennzeichen", "Separator")),
    }),
    company: group(said("Firma", "Company"), {
      name: line(said("Name", "Name")),
      street: line(said("Straße", "Street")),
      place: line(said("PLZ und Ort", "Postal code and place")),
      phone: line(said("Telefon", "Phone")),
      email: line(said("E-Mail", "E-mail"), { input: "email" }),
    }),
    social: list(said("Soziale Netzwerke", "Social links"), {
      name: line(said("Name", "Name"), { required: true }),
      link: line(said("Link", "Link"), { input: "link", required: true }),
    }),
  },
  check(data) {
    const problems: Problems = {};
    const addresses = {
      "shop.address": data.shop.address,
      "shop.shopify": data.shop.shopify,
      "pharmacy.base": data.pharmacy.base,
    };
    for (const [path, address] of Object.entries(addresses)) {
      if (address && !isExternal(address))
        problems[path] = said("Die Adresse beginnt mit https://.", "The address starts with https://.");
    }
    if (data.pharmacy.base && !data.pharmacy.item.includes("{pzn}")) {
      problems["pharmacy.item"] = said(
        "Ohne {pzn} weiß die Apotheke nicht, was gemeint ist.",
        "Without {pzn} the pharmacy cannot tell what is meant.",
      );
    }
    if (data.pharmacy.base && !data.pharmacy.separator)
      problems["pharmacy.separator"] = said("Bitte ausfüllen.", "This is required.");
    if (data.cart && !data.shop.address && !data.pharmacy.base) {
      problems.cart = said(
        "Ein Warenkorb braucht einen Shop oder einen Apothekendienst.",
        "A cart needs a shop or a pharmacy service.",
      );
    }
    return problems;
  },
});
