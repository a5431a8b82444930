import { defineCommand, fail, howToSet, ok, UNKNOWN } from "offizin/command";
import { database } from "offizin/server";
import { brevoState } from "./services/schema.ts";

export default defineCommand({
  secrets: ["BREVO_API_KEY"],
  checks: {
    async Secrets({ env, given }) {
      if (!given) return [UNKNOWN];
      if (!given.includes("BREVO_API_KEY")) return [ok("BREVO_API_KEY is not set, so Brevo is not used.")];
      const failure = (await database(env).select().from(brevoState).get())?.progress.failure;
      const remedy = `At Brevo, check the key, and that unknown IP addresses are not blocked. To replace the key: ${howToSet(env, "BREVO_API_KEY")}`;
      return [failure ? fail(`Brevo fails: ${failure.text}`, remedy) : ok("BREVO_API_KEY is set.")];
    },
  },
});
