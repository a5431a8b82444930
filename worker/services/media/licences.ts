import { sql } from "drizzle-orm";
import { INDEX } from "#domain/derived/index-keys.ts";
import { endOfLicence } from "#domain/pictures.ts";
import { dayOf } from "#domain/time.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import { ContentQueries, timeZoneOf } from "#worker/platform/content/queries.ts";
import type { Change } from "../content/plan.ts";
import { FROM_PUBLISHED } from "../content/versions.ts";
import { writeAll } from "../content/write.ts";
import type { AppContext } from "../context.ts";

const A_RUN = 200;

/** Takes the files off the site whose licence has ended. Their address refuses visitors from that very moment, without this. */
export async function endLicences(context: AppContext, now: number): Promise<void> {
  const queries = new ContentQueries(context.env);
  const due = sql`select entry.type, entry.id, entry.revision from item_index as entry indexed by item_index_order ${itemOf("entry")}
    where entry.key = ${INDEX.declared("media", "licenceRuns")} and entry.value <= ${dayOf(now)} and entry.revision = published order by entry.value limit ${A_RUN}`;
  const files = await queries.items<"media">(due);
  if (files.length === 0) return;
  const timeZone = await timeZoneOf(context.env);
  const changes = files
    .filter(({ data }) => endOfLicence(data.licenceEnd, timeZone) <= now)
    .map(({ type, id, revision, data }): Change<"media"> => ({
      type,
      id,
      revision,
      action: "publish",
      from: FROM_PUBLISHED,
      origin: "deployment",
      data: { ...data, endedOn: data.licenceEnd },
    }));
  if (changes.length > 0) await writeAll(context, changes);
}
