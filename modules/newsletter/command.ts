import { sql } from "drizzle-orm";
import { defineCommand } from "offizin/command";
import { foldSubscribers } from "./command/fold-subscribers.ts";

/** Those in the backup who have left the list since. */
const LEAVERS = sql`select email from former_subscribers cross join subscribers using (unsubscribe_key) where coalesce(confirmed_at, 0) <= at`;

export default defineCommand({
  tablesWithAddresses: ["subscribers"],
  conversions: { "search words of subscribers": foldSubscribers },
  restore: {
    keptRows: { former_subscribers: sql`true` },
    afterKeptRows: (erased) => [
      sql`delete from subscribers where email in ${erased}`,
      sql`update professionals set wants_newsletter = false where email in (${LEAVERS})`,
      sql`delete from subscribers where email in (${LEAVERS})`,
    ],
    kept: (since) => ({ Unsubscribes: sql`former_subscribers where at > ${since}` }),
    rolledBack: (since) => ({ "Newsletter sign-ups": sql`subscribers where requested_at > ${since}` }),
  },
});
