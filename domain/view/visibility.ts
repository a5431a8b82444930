import { contentType, ofType } from "../content-types/index.ts";
import { marketsOf } from "../content/screens.ts";
import type { Visibility } from "../content/visibility.ts";
import { valueAt } from "../content/walk.ts";
import { cellOf } from "../derived/summary.ts";
import type { Market } from "../locales.ts";
import type { Item, Snapshot } from "./snapshot.ts";

/** Who in a market sees an item while it is published, or why nobody does. */
export function visibilityIn(content: Snapshot, item: Pick<Item, "type" | "data">, market: Market): Visibility {
  const { readers, story } = contentType(item.type);
  if (!marketsOf(item.data).includes(market)) return "notOffered";
  const within = story?.within;
  if (within && !content.find(within.type, cellOf(item.data, within.field)[0] ?? "")) return "issueNotPublished";

  const status = ofType("product")(item) && item.data.markets[market]?.status;
  const audience = status
    ? content.setting("rules", market)[status].audience
    : (valueAt(item.data, ["audience"]) ?? readers);
  if (audience === "public") return "everyone";
  if (audience !== "professional") return "forbidden";
  return content.setting("market", market).professionals ? "professionals" : "noProfessionalArea";
}
