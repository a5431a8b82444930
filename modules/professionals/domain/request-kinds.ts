import { isLeftOut } from "offizin";

/** What professionals can ask for in their order form. */
export const REQUEST_KINDS = (["order", "testSet", "vouchers"] as const).filter(
  (kind) => !isLeftOut(`professionals.${kind}`),
);
