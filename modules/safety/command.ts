import { sql } from "drizzle-orm";
import { defineCommand } from "offizin/command";
import { restoreSearchWords, shortenDeadlines } from "./command/upgrade-register.ts";

export default defineCommand({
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
