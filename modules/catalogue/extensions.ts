import { extendType, relations } from "offizin";

export { rules } from "./domain/advertising-rules.ts";
export { market } from "./domain/ordering-settings.ts";

export const section = extendType({ fields: { products: relations("fields.products", "product") } });
