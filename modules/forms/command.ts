import { sql } from "drizzle-orm";
import { defineCommand } from "offizin/command";

const FILES = sql`select file.value ->> 'blob' as blob from form_entries, json_each(files) as file`;

export default defineCommand({
  tablesWithAddresses: ["form_entries"],
  restore: {
    // A form that was made since would leave its entries without a list.
    keptItems: sql`select distinct 'form', form from form_entries`,
    keptRows: { form_entries: sql`true`, form_places: sql`true`, form_draws: sql`true` },
    beforeKeptRows: (logged) => [sql`delete from form_entries where id in ${logged("delete entry")}`],
    afterKeptRows: () => [sql`delete from stray_files where blob in (${FILES})`],
    keptFiles: FILES,
    kept: (since) => ({
      "Entries to forms that came since, with their forms": sql`form_entries where created_at > ${since}`,
    }),
  },
});
