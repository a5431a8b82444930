import { and, eq, isNull, sql } from "drizzle-orm";
import { localeOfCountry, type Market, MARKETS } from "offizin";
import { defineCommand, fail, howToSet, ok, UNKNOWN } from "offizin/command";
import { atomically, COUNTRY, database, type Env, professionals } from "offizin/server";

const secretOf = (market: Market) => `DOCCHECK_SECRET_${market}`;

/** The import of release 0.1 gave everyone German. */
async function giveLocalesByCountry(env: Env): Promise<void> {
  const db = database(env);
  const isImported = and(
    eq(professionals.locale, "de-DE"),
    isNull(professionals.passwordHash),
    isNull(professionals.docCheckId),
  );
  const countries = await db
    .selectDistinct({ country: sql<string>`${COUNTRY}` })
    .from(professionals)
    .where(isImported);
  for (const { country } of countries.filter((one) => one.country))
    await atomically(env, [
      db
        .update(professionals)
        .set({ locale: localeOfCountry(country) })
        .where(and(isImported, eq(COUNTRY, country))),
    ]);
}

export default defineCommand({
  secrets: MARKETS.map(secretOf),
  checks: {
    async Secrets({ env, content, given }) {
      const needed = MARKETS.filter((market) => content.setting("market", market).docCheck.clientId).map(secretOf);
      if (!given) return needed.length > 0 ? [UNKNOWN] : [];
      return needed.map((name) =>
        given.includes(name) ? ok(`${name} is set.`) : fail(`${name} is not set.`, howToSet(env, name)),
      );
    },
  },
  conversions: { "locales of imported professionals": giveLocalesByCountry },
  afterMove: "If you use DocCheck, give it the new return address.",
});
