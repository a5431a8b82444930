import { sql } from "drizzle-orm";
import { type ItemKey, keyOf, ofType } from "#domain/content-types/index.ts";
import { blockOfText, textId } from "#domain/content-types/text.ts";
import type { Locale } from "#domain/locales.ts";
import { translatedFields } from "#domain/translation/fields.ts";
import { sourceFor } from "#domain/translation/source.ts";
import type { Item } from "#domain/view/snapshot.ts";
import { itemKeys, knownRevisions } from "#worker/platform/content/items.ts";
import { IS_DRAFT } from "#worker/platform/content/releases.ts";
import { rowsOf } from "#worker/platform/database.ts";
import { type AppContext, authorOf } from "../context.ts";
import type { ExchangedField } from "./fields.ts";

/** A translation that somebody has made, and that is not published yet. */
export interface WaitingTranslation {
  /** The release's id, if it is the reader's own import that waits there. */
  ownRelease: string | null;
  /** Its release's name. */
  release: string;
  text: string;
}

type Field = Pick<ExchangedField, "type" | "id" | "field" | "source" | "sourceRevision" | "text">;

/** A page's text has its source in another item, and names that one's revision. */
function translationsIn(
  item: Item,
  locale: Locale,
): { field: string; text: string; source?: string | number | undefined }[] {
  if (ofType("text")(item))
    return (["content", "title", "description"] as const).map((field) => ({
      field,
      text: item.data[field] ?? "",
      source: item.data.source?.revision,
    }));
  return translatedFields(item).map((field) => ({
    field: field.name,
    text: field.texts[locale] ?? "",
    source: sourceFor(field, locale).source,
  }));
}

/** Finds what other releases than the context's have translated of some items, so that nothing is translated twice. A text's `id` is its block's. */
export async function waitingTranslations(
  context: AppContext,
  locale: Locale,
  keys: readonly ItemKey[],
): Promise<(field: Field) => WaitingTranslation | undefined> {
  const { env, release: own = "" } = context;
  const stored = keys.map(({ type, id }) => ({ type, id: type === "text" ? textId(id, locale) : id }));
  const changes = await rowsOf<
    ItemKey & { base: number; revision: number; release: string; ownRelease: string | null }
  >(
    env,
    sql`select type, change.id, base, revision, releases.name as release,
        (select release_id from revisions where (revisions.type, revisions.id, number) = (change.type, change.id, change.revision)
          and imported_from is not null and author = ${authorOf(context)} and not is_own) as ownRelease
      from release_changes as change indexed by release_changes_waiting cross join releases on releases.id = release_id
      where waits and (type, change.id) in ${itemKeys(stored)} and revision is not null and (base > 0 or type = 'text') and release_id <> ${own} and not ${IS_DRAFT}`,
  );
  const revisions = await knownRevisions(
    env,
    changes.flatMap(({ type, id, base, revision }) => [base, revision].map((number) => ({ type, id, number }))),
  );
  const read = new Map(
    revisions.map((one) => [`${keyOf(one)}/${one.number}`, translationsIn({ ...one, revision: one.number }, locale)]),
  );

  const found = new Map<string, WaitingTranslation & { source?: string | number | undefined }>();
  for (const { base, revision, release, ownRelease, ...key } of changes) {
    const before = new Map(read.get(`${keyOf(key)}/${base}`)?.map(({ field, text }) => [field, text]));
    const id = key.type === "text" ? blockOfText(key.id) : key.id;
    for (const { field, ...translation } of read.get(`${keyOf(key)}/${revision}`) ?? [])
      if (translation.text && translation.text !== before.get(field))
        found.set(`${key.type}/${id}/${field}`, { ...translation, release, ownRelease });
  }
  return ({ type, id, field, source, sourceRevision, text }) => {
    const waiting = found.get(`${type}/${id}/${field}`);
    if (!waiting || waiting.text === text) return undefined;
    const isOfThisSource = !waiting.source || waiting.source === (sourceRevision ?? source);
    return isOfThisSource
      ? { release: waiting.release, ownRelease: waiting.ownRelease, text: waiting.text }
      : undefined;
  };
}
