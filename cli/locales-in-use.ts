import { eq, sql } from "drizzle-orm";
import { DEFAULT_LOCALE, LOCALES, MARKETS } from "#domain/locales.ts";
import { atomically, database, jsonList, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { health } from "#worker/platform/schema/health.ts";
import { UsageError } from "./errors.ts";

const NOTED_DEFAULT = "default locale";

/** Refuses a configuration that would lose published content. A locale or market that has any can only be deactivated. */
export async function requireLocalesOfContent(env: Env): Promise<void> {
  const published = sql`items cross join revisions on (revisions.type, revisions.id, number) = (items.type, items.id, published)`;
  const lost = await rowsOf<{ name: string }>(
    env,
    sql`select name from (select distinct iif(key = 'language' and items.type = 'text', atom, key) as name from ${published}, json_tree(data)
        where key glob '[a-z][a-z]-[A-Z][A-Z]' or (key = 'language' and items.type = 'text' and path = '$') or (path = '$.markets' and typeof(key) = 'text'))
      where name not in ${jsonList([...LOCALES, ...MARKETS])} order by name`,
  );
  if (lost.length > 0)
    throw new UsageError(
      `Published content has ${lost.map(({ name }) => name).join(", ")}, which offizin.config.ts lacks. List it again, and deactivate it under Settings → Site.`,
    );

  const [home] = await rowsOf<{ titles: string }>(
    env,
    sql`select data -> 'title' as titles from ${published} where items.type = 'page' and items.id = 'home'`,
  );
  const noted = await database(env).select().from(health).where(eq(health.name, NOTED_DEFAULT)).get();
  const isOther = noted ? noted.found !== DEFAULT_LOCALE : home && !home.titles.includes(`"${DEFAULT_LOCALE}"`);
  if (home && isOther)
    throw new UsageError(
      `This site's content was not written with ${DEFAULT_LOCALE} as its default locale. That cannot be changed.`,
    );
  await atomically(env, [
    sql`insert or replace into health (name, at, found) values (${NOTED_DEFAULT}, ${Date.now()}, ${JSON.stringify(DEFAULT_LOCALE)})`,
  ]);
}
