import { extendType, flag, type Problems, valueAt } from "offizin";

export const market = extendType({
  before: "professionals",
  fields: { cart: flag("fields.showCart") },
  defaults: { DE: { cart: true }, AT: { cart: true } },
  check(data): Problems {
    const hasChannel = valueAt(data, ["shop", "address"]) || valueAt(data, ["pharmacy", "base"]);
    return data.cart && !hasChannel ? { cart: "errors.cartNeedsChannel" } : {};
  },
});
