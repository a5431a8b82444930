import { contentType } from "../content-types/index.ts";
import { marketsOf } from "../content/screens.ts";
import type { Visibility } from "../content/visibility.ts";
import { valueAt } from "../content/walk.ts";
import type { Market } from "../locales.ts";
import { viewOfType } from "../module/views.ts";
import type { Item, Snapshot } from "./snapshot.ts";
import { isWithinPublished } from "./stories.ts";

/** Who in a market sees an item while it is published, or why nobody does. */
export function visibilityIn(content: Snapshot, item: Pick<Item, "type" | "data">, market: Market): Visibility {
  const { readers } = contentType(item.type);
  if (!marketsOf(item.data).includes(market)) return "notOffered";
  if (!isWithinPublished(content, item)) return "issueNotPublished";

  const audienceOf = viewOfType("audience", item.type);
  const audience = audienceOf
    ? audienceOf(content, item.data as never, market)
    : (valueAt(item.data, ["audience"]) ?? readers);
  if (!audience) return "notOffered";
  if (audience === "public") return "everyone";
  if (audience !== "professional") return "forbidden";
  return content.setting("market", market).professionals ? "professionals" : "noProfessionalArea";
}
