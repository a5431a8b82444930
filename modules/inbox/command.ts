import { sql } from "drizzle-orm";
import { defineCommand } from "offizin/command";

const ATTACHED = sql`select attachment ->> 'blob' as blob from enquiries where attachment is not null`;

export default defineCommand({
  tablesWithAddresses: ["enquiries"],
  restore: {
    keptRows: { enquiries: sql`state != 'draft'` },
    // The backup may have caught an upload before its message was stored.
    afterKeptRows: () => [sql`delete from stray_files where blob in (${ATTACHED})`],
    keptFiles: ATTACHED,
    kept: (since) => ({
      "Messages that came or changed since": sql`enquiries where state != 'draft' and changed_at > ${since}`,
    }),
  },
});
