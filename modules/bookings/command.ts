import { sql } from "drizzle-orm";
import { defineCommand } from "offizin/command";

export default defineCommand({
  restore: {
    afterKeptRows: () => [
      sql`delete from bookings where ends_at > unixepoch() * 1000
        and professional_id in (select id from professionals where state in ('suspended', 'rejected'))`,
    ],
    rolledBack: (since) => ({ Bookings: sql`bookings where created_at > ${since}` }),
  },
});
