import type { Env } from "#worker/platform/env.ts";

/** The site's own tables, without those of SQLite, D1, the full-text indexes' insides, the migration log and a restore. */
export async function tableNames({ DB }: Env): Promise<string[]> {
  const { results } = await DB.prepare("select name from sqlite_master where type = 'table' order by name").all<{
    name: string;
  }>();
  return results
    .map(({ name }) => name)
    .filter((name) => !/^(sqlite_|_cf_|d1_|(search|passage|document)_words_|restore_)/.test(name));
}
