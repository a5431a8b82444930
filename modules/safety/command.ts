import { sql } from "drizzle-orm";
import { DEFAULT_LOCALE, MARKETS, routePath } from "offizin";
import { defineCommand } from "offizin/command";
import { unchecked } from "offizin/server";
import { restoreSearchWords, shortenDeadlines } from "./command/upgrade-register.ts";

const SAMPLE_BATCH = "RECALLED-4711";

export default defineCommand({
  samples: {
    changes: () => [
      {
        type: "safetyNotice",
        id: "sample-recall",
        action: "publish",
        data: unchecked({
          product: "sample-product",
          markets: [...MARKETS],
          date: "2024-01-01",
          batches: [SAMPLE_BATCH],
          text: { [DEFAULT_LOCALE]: "A sample." },
        }),
      },
    ],
    shown: { [routePath("product", { id: "sample-product" })]: [SAMPLE_BATCH] },
  },
  tablesWithAddresses: ["reports"],
  conversions: {
    "search words of erased reports": restoreSearchWords,
    "deadlines of unassessed reports": shortenDeadlines,
  },
  restore: {
    keptItems: sql`select type, id from items where type = 'safetyNotice'
      union select 'media', substr(data ->> 'file', length('/media/') + 1) from revisions where type = 'safetyNotice' and data ->> 'file' glob '/media/*'`,
    keptRows: { reports: sql`true` },
    beforeKeptRows: (logged) => [sql`delete from reports where status = 'spam' and id in ${logged("delete spam")}`],
    keptFiles: sql`select attachment ->> 'blob' as blob from reports where attachment is not null`,
    kept: (since) => ({
      "Safety notices in force": sql`items where type = 'safetyNotice' and published is not null`,
      "Safety notices ended since": sql`items where type = 'safetyNotice' and published is null and changed_at > ${since}`,
      "Reports that came or changed since": sql`reports where changed_at > ${since}`,
    }),
  },
});
