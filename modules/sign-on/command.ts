import { sql } from "drizzle-orm";
import { defineCommand, fail, howToSet, ok, UNKNOWN } from "offizin/command";

const SECRET = "SIGN_ON_SECRET";

export default defineCommand({
  secrets: [SECRET],
  checks: {
    async "Company sign-on"({ env, content, given }) {
      if (!content.setting("site").signOn.issuer) return [];
      if (!given) return [UNKNOWN];
      return [given.includes(SECRET) ? ok(`${SECRET} is set.`) : fail(`${SECRET} is not set.`, howToSet(env, SECRET))];
    },
  },
  // As the accounts themselves, which a restore keeps.
  restore: { keptRows: { staff_identities: sql`true` }, beforeKeptRows: () => [sql`delete from staff_identities`] },
  afterMove: "If staff sign in with the company's provider, give it the new return address.",
});
