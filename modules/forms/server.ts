import { eq, sql } from "drizzle-orm";
import { DAY } from "offizin";
import { database, defineServer, endpoint, without } from "offizin/server";
import { z } from "zod";
import { deleteEnquiries } from "#modules/inbox/server.ts";
import { type ShownForm, formOnSite, viewForm, withCountries } from "./domain/form-view.ts";
import { deleteEntries } from "./services/entries.ts";
import { listMedicines } from "./services/medicines.ts";
import { notePhases } from "./services/phases.ts";
import { entries } from "./services/schema.ts";

declare module "offizin/server" {
  interface Shown {
    form?: ShownForm | undefined;
  }
}

const BULK = { priority: "signUp" } as const;

export default defineServer({
  endpoints: [
    endpoint({
      method: "get",
      path: "/forms/medicines",
      summary: "The products that are a medicine in some market, with their names",
      access: "content:read",
      answer: z.array(z.object({ id: z.string(), names: z.array(z.string()) })),
      handle: ({ context }) => listMedicines(context),
    }),
  ],
  jobs: [{ name: "opening and closing forms", run: notePhases }],
  retention: (days, now) => [
    ...deleteEntries(sql`form_entries.rowid in (select rowid from form_entries where kept_until < ${now}
      union all select rowid from form_entries where state in ('unconfirmed', 'suspect') and created_at < ${now - days.unconfirmed * DAY})`),
    // An entry's free text goes with it, once somebody has judged it.
    ...deleteEnquiries(
      sql`state = 'done' and kind = 'entry' and not exists (select 1 from form_entries where form_entries.id = enquiries.id)`,
    ),
  ],
  personalData: {
    kinds: {
      formEntries: {
        label: "menu.entries",
        read: async (env, email) =>
          (await database(env).select().from(entries).where(eq(entries.email, email))).map((entry) =>
            without(entry, "folded", "person"),
          ),
      },
    },
    deletions: (emails) => deleteEntries(sql`email in ${emails}`),
  },
  mails: { confirmEntry: BULK, entryReceived: BULK, newEntry: BULK },
  previews: {
    form(item, input) {
      const view = viewForm({ ...input, audience: "professional" }, item);
      return { form: view && withCountries({ ...view, phase: "open", revision: 0 }, input.locale) };
    },
  },
  records: {
    form: {
      label: "menu.forms",
      record(_, site, id) {
        const form = formOnSite(site, id);
        return { shown: { form }, title: form?.title, parts: [] };
      },
    },
  },
  shownMessages: ["entries", "form", "problems"],
});
