import { eq, sql } from "drizzle-orm";
import { DAY } from "offizin";
import { database, defineServer, without } from "offizin/server";
import { endpoints } from "./services/api.ts";
import { subscribers } from "./services/schema.ts";
import { leaving } from "./services/store.ts";

export default defineServer({
  endpoints,
  retention: (days, now) => [
    sql`delete from subscribers where confirmed_at is null and requested_at < ${now - days.unconfirmed * DAY}`,
  ],
  personalData: {
    kinds: {
      newsletter: {
        label: "office.personalData.newsletterSignUp",
        async read(env, email) {
          const row = await database(env).select().from(subscribers).where(eq(subscribers.email, email)).get();
          return row ? without(row, "unsubscribeKey", "folded") : null;
        },
      },
    },
    erasure: async (_, email) => leaving(email),
  },
  mails: { confirmNewsletter: { priority: "signUp" }, subscribed: { priority: "signUp" } },
});

// For the modules that need this one.
export { askToConfirm } from "./services/consent.ts";
export { subscribers } from "./services/schema.ts";
export { enrol, IS_RECIPIENT, leaving, leavingAll, searchText } from "./services/store.ts";
