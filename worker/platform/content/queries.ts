import { type SQL, sql } from "drizzle-orm";
import { getOrInsert } from "#domain/collections.ts";
import { contentType, type ItemKey, TYPE_NAMES, type TypeName } from "#domain/content-types/index.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import type { BodyFacts, Summary } from "#domain/derived/summary.ts";
import { fallbackChain, type Locale, LOCALES } from "#domain/locales.ts";
import { type Item, type PageBlocks, Snapshot } from "#domain/view/snapshot.ts";
import { jsonList, queryKey } from "../database.ts";
import type { Env } from "../env.ts";
import { readWithVersion } from "./current.ts";
import { itemKeys, itemOf } from "./items.ts";
import type { Version } from "./version.ts";

/** Which revision of each item is meant: as published, with all drafts, with a release, or as published at a timestamp. */
export type RevisionChoice = "published" | "drafts" | { release: string } | number;

export const asIn = (release: string | undefined): RevisionChoice => (release ? { release } : "published");

/** Without a block or a setting something else shows, so one that is not public counts only while it has a waiting version. */
const WITH_DRAFTS = sql`iif(items.binned or (items.published is null
  and items.type in ${sql.raw(
    `(${TYPE_NAMES.filter((type) => contentType(type).block ?? contentType(type).fixed)
      .map((type) => `'${type}'`)
      .join()})`,
  )}
  and not exists (select 1 from release_changes as change cross join releases on releases.id = release_id
    where waits and change.type = items.type and change.id = items.id and change.revision = items.head and is_own)), null, items.head)`;

/** The chosen revision of the row `items`. */
export function revisionSql(choice: RevisionChoice): SQL {
  if (choice === "published") return sql`items.published`;
  if (typeof choice === "object")
    return sql`(select iif(count(*), max(change.revision), items.published) from release_changes as change
      where release_id = ${choice.release} and change.type = items.type and change.id = items.id)`;
  if (choice === "drafts") return WITH_DRAFTS;
  return sql`(select revision from publications
    where publications.type = items.type and publications.id = items.id and at <= ${choice} order by sequence desc limit 1)`;
}

/** For each type, a JSON merge patch (RFC 7396) that takes the rich texts of all other locales out of an item. */
function otherLocalesPatch(locale: Locale | "none"): string {
  const kept = locale === "none" ? [] : fallbackChain(locale);
  const others = Object.fromEntries(LOCALES.filter((one) => !kept.includes(one)).map((one) => [one, null]));
  const patchOf = (type: TypeName) =>
    Object.entries(contentType(type).widget.fields).flatMap(([name, field]) =>
      field.kind === "translated" && field.of.kind === "html" ? [[name, others] as const] : [],
    );
  return JSON.stringify(Object.fromEntries(TYPE_NAMES.map((type) => [type, Object.fromEntries(patchOf(type))])));
}

const patches = new Map<Locale | "none", string>();

type Row = ItemKey & { revision: number; data: string; body?: string };

export function parseSummary<Name extends TypeName>({ type, id, revision, data, body = "{}" }: Row): Summary<Name> {
  return {
    type,
    id,
    revision,
    data: parseRevision({ type, id }, data),
    body: JSON.parse(body) as BodyFacts,
  } as Summary<Name>;
}

/**
 * Reads content for views. A *selection* is a query of `type`, `id` and `revision`. All that is asked at once goes to
 * D1 in one batch with the content version, so the caller knows which version its rows belong to.
 */
export class ContentQueries {
  /** The version that each batch saw. */
  readonly versions: Version[] = [];
  /** The chosen revision of the row `items`. */
  readonly revision: SQL;
  readonly #env: Env;
  readonly #answers = new Map<string, Promise<unknown[]>>();
  #batch: { queries: SQL[]; results: Promise<unknown[][]> } | undefined;

  constructor(env: Env, choice: RevisionChoice = "published") {
    this.#env = env;
    this.revision = revisionSql(choice);
  }

  rows<Result>(query: SQL, parse = (row: never): Result => row): Promise<Result[]> {
    return getOrInsert(this.#answers, queryKey(query), async () => {
      const queries: SQL[] = [];
      const batch = (this.#batch ??= { queries, results: Promise.resolve().then(() => this.#send(queries)) });
      const position = batch.queries.push(query) - 1;
      return ((await batch.results)[position] as never[]).map((row) => parse(row));
    }) as Promise<Result[]>;
  }

  async #send(queries: SQL[]): Promise<unknown[][]> {
    this.#batch = undefined;
    const { version, results } = await readWithVersion(this.#env, queries);
    this.versions.push(version);
    return results;
  }

  #where(condition: SQL): SQL {
    return sql`select items.type, items.id, ${this.revision} as revision from items where ${condition}`;
  }

  ofTypes(types: readonly TypeName[]): SQL {
    return this.#where(sql`items.type in ${jsonList(types)}`);
  }

  withKeys(keys: readonly ItemKey[]): SQL {
    return this.#where(sql`(items.type, items.id) in ${itemKeys(keys)}`);
  }

  /** The items that have one of these names as their id, or as an own or former address in some revision. */
  withNames(type: TypeName, names: readonly string[]): SQL {
    // D1 counts each value of a JSON list as a row read, and a page's batch repeats its one name a dozen times.
    const listed = names.length === 1 ? sql`(select ${names[0]} as value)` : jsonList(names);
    return this.#where(sql`items.type = ${type} and items.id in (select value from ${listed}
      union select id from item_index indexed by item_index_order where key = ${INDEX.name(type)} and value in ${listed})`);
  }

  /** As chosen, or else as last published, of the revisions that have something at this JSON path. */
  lastPublished({ type, id }: ItemKey, path: string): SQL {
    const has = (revision: SQL) => sql`exists (select 1 from revisions
      where revisions.type = ${type} and revisions.id = ${id} and number = ${revision} and data -> ${path} is not null)`;
    return sql`select type, id, iif(${has(sql`chosen`)}, chosen, (select revision from publications
      where type = ${type} and id = ${id} and ${has(sql`publications.revision`)} order by sequence desc limit 1)) as revision
      from (select type, id, ${this.revision} as chosen from items where type = ${type} and id = ${id})`;
  }

  /** Only the texts that a locale can show. Unlike `inParts`, this works for any time. */
  textsFor(locale: Locale): SQL {
    return this.#where(sql`items.type = 'text' and substr(items.id, -5) in ${jsonList(fallbackChain(locale))}`);
  }

  inParts(parts: readonly string[]): SQL {
    return sql`select items.type, items.id, revision from summaries ${itemOf("summaries")}
      where part in ${jsonList(parts)} and revision = ${this.revision}`;
  }

  /** The items of some types that a selection uses. */
  usedBy(selection: SQL, types: readonly TypeName[]): SQL {
    return this.#where(sql`(items.type, items.id) in (select to_type, to_id from (${selection})
      cross join item_references using (type, id, revision) where +to_type in ${jsonList(types)})`);
  }

  /** With a locale, rich texts come only in the locales that it can show. */
  items<Name extends TypeName = TypeName>(selection: SQL, locale?: Locale | "none"): Promise<Item<Name>[]> {
    const patch = locale && getOrInsert(patches, locale, () => otherLocalesPatch(locale));
    const data = patch ? sql`json_patch(data, ${patch} -> chosen.type)` : sql`data`;
    return this.rows(
      sql`select chosen.type, chosen.id, revision, ${data} as data from (${selection}) as chosen
        cross join revisions on revisions.type = chosen.type and revisions.id = chosen.id and number = revision`,
      (row: Row) => ({ ...row, data: parseRevision(row, row.data) }) as Item<Name>,
    );
  }

  summaries<Name extends TypeName = TypeName>(selection: SQL): Promise<Summary<Name>[]> {
    return this.rows(
      sql`select type, id, revision, body, data from (${selection}) cross join summaries using (type, id, revision)`,
      parseSummary<Name>,
    );
  }

  /** Pages of every state, since the blocks of a page that is not shown must stay hidden too. */
  pages(only?: readonly ItemKey[]): Promise<PageBlocks[]> {
    const where = only ? sql`id in ${jsonList(only.map(({ id }) => id))}` : sql`true`;
    return this.rows(
      sql`select id, blocks from page_blocks where ${where}`,
      ({ id, blocks }: { id: string; blocks: string }) => ({
        id,
        blocks: Object.keys(JSON.parse(blocks) as object),
      }),
    );
  }
}

/** All items of a few small types, such as settings. */
export async function readSnapshot(env: Env, types: readonly TypeName[], choice?: RevisionChoice): Promise<Snapshot> {
  const queries = new ContentQueries(env, choice);
  return new Snapshot(await queries.items(queries.ofTypes(types)));
}

export const timeZoneOf = async (env: Env): Promise<string> =>
  (await readSnapshot(env, ["site"])).setting("site").timeZone;

export const activeLocalesOf = async (env: Env, choice?: RevisionChoice): Promise<Locale[]> =>
  (await readSnapshot(env, ["site"], choice)).setting("site").activeLocales;
