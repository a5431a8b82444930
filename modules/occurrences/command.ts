import { sql } from "drizzle-orm";
import { defineCommand } from "offizin/command";

export default defineCommand({
  restore: {
    // A ban stands for a legal duty, which going back to an earlier day does not end.
    keptItems: sql`select type, id from items where type = 'ban'`,
    kept: () => ({ "Banned phrases": sql`items where type = 'ban' and published is not null` }),
  },
});
