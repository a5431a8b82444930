import { defineType, hidden, MARKETS } from "offizin";
import { z } from "zod";

/** The shop's last good answer for a market. It lies over the products' own prices, so it never touches a draft. */
export const shopPrices = defineType({
  label: "fields.shopPrices",
  plural: "fields.shopPrices",
  readers: "public",
  writers: "settings:manage",
  fixed: Object.fromEntries(MARKETS.map((id) => [id, {}])),
  fields: {
    /** The shop that answered. Once a market names another, these prices no longer count. */
    shopify: hidden(z.string(), ""),
    variants: hidden(z.record(z.string(), z.object({ price: z.int().min(0), available: z.boolean() })), {}),
  },
});
