import { load } from "#app/routing/handlers.server.ts";
import { noticeStamp } from "#domain/safety/stamp.ts";
import { noticesOf } from "#domain/view/safety.ts";
import { readSite } from "#worker/services/site.ts";
/** A few bytes by which an open tab learns of a recall, of one product or of any. */
export const loader = load(async ({ context, query }) => {
  const site = await readSite(context);
  const product = query.get("product");
  return { stamp: noticeStamp(product ? noticesOf(site, product) : site.safetyNotices) };
});
