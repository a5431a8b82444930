import { z } from "zod";
import { MARKETS } from "../locales.ts";
import { said } from "../refusal.ts";
import { defineType } from "./declaration.ts";
import { hidden } from "./fields.ts";

/** The shop's last good answer for a market. It lies over the products' own prices, so it never touches a draft. */
export const shopPrices = defineType({
  label: said("Shop-Preise", "Shop prices"),
  plural: said("Shop-Preise", "Shop prices"),
  readers: "public",
  writers: "settings:manage",
  title: "",
  fixed: Object.fromEntries(MARKETS.map((id) => [id, {}])),
  fields: {
    /** The shop that answered. Once a market names another, these prices no longer count. */
    shopify: hidden(z.string(), ""),
    variants: hidden(z.record(z.string(), z.object({ price: z.int().min(0), available: z.boolean() })), {}),
  },
});
