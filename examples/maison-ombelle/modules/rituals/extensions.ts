import { choice, extendType, line, translated } from "offizin";

export const market = extendType({
  fields: { deliveryNote: translated(line("rituals.deliveryNote"), { perMarket: true }) },
});

export const section = extendType({
  fields: { season: choice("rituals.season", { summer: "rituals.summer", winter: "rituals.winter" }) },
});

export const product = extendType({ fields: { scent: translated(line("rituals.scent")) }, shown: ["scent"] });
