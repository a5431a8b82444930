import { load, readSite } from "offizin/server";
import { warningsOf, warningsStamp } from "#modules/catalogue/exports.ts";
/** A few bytes by which an open tab learns of a recall, of one product or of any. */
export const loader = load(async ({ context, query }) => {
  const site = await readSite(context);
  const product = query.get("product");
  return { stamp: warningsStamp(product ? warningsOf(site, product) : site.warnings) };
});
