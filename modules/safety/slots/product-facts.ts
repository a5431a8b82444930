import type { SiteView } from "offizin";
import { z } from "zod";
import { warningsOf } from "#modules/catalogue/exports.ts";

const notice = z.looseObject({
  id: z.string(),
  text: z.string(),
  batches: z.array(z.string()),
  stopOrders: z.boolean(),
});

export default {
  shape: { safetyNotices: z.array(notice) },
  of: (site: SiteView, id: string) => ({ safetyNotices: warningsOf(site, id) }),
};
