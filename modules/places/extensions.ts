import { extendType, flag } from "offizin";

export const market = extendType({ before: "professionals", fields: { stockists: flag("fields.showStockists") } });
