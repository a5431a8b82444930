import { otherNames } from "../addresses/names.ts";
import { oldAddressKey } from "../addresses/old-addresses.ts";
import { unique } from "../collections.ts";
import { contentType, type Data, type ItemKey, keyOf } from "../content-types/index.ts";
import type { Widget } from "../content/fields.ts";
import { indexedLink, linksOf } from "../content/links.ts";
import { marketsOf, ownTitle } from "../content/screens.ts";
import { partName } from "../content/shards.ts";
import { referencesOf, valueAt } from "../content/walk.ts";
import { sortKey } from "../folding.ts";
import { DEFAULT_LOCALE, type Translated, mainLocaleOf } from "../locales.ts";
import { STAFF_LANGUAGES } from "../messages.ts";
import { type SearchDocument, searchDocuments, staffDocuments } from "../search/documents.ts";
import { type WrittenPassage, passagesIn } from "../search/passages.ts";
import { tokensOf } from "../search/phrase.ts";
import { tagKey, tagsIn } from "../tags.ts";
import { memoryEntries } from "../translation/memory.ts";
import { localesHidingDirections, translationStates } from "../translation/staleness.ts";
import type { Item } from "../view/snapshot.ts";
import { storyValues } from "../view/stories.ts";
import { INDEX } from "./index-keys.ts";
import { DEMO_AUTHOR, leftoversIn } from "./leftovers.ts";
import { type BodyFacts, bodyFacts, cellOf, listedWords, withoutLongFields } from "./summary.ts";

/** Raise it when `derive` gives something else for the same revision. The next start or deploy renews the rows, and the older ones must serve until then. */
export const DERIVED_FORMAT = 5;

export interface Source extends Item {
  author: string;
  createdAt: number;
  /** From `staleTranslations`, which needs the revision before. */
  stale: string[];
}

/** All that is stored about a revision besides itself, so that no list, search or check has to read it. */
export interface Derived extends ItemKey {
  revision: number;
  summary: { part: string; characters: number; words: string; stale: string[]; body: BodyFacts; data: Data };
  index: { key: string; value: string }[];
  references: ItemKey[];
  documents: SearchDocument[];
  /** For finding a phrase. */
  passages: (Pick<WrittenPassage, "path" | "locale" | "markets"> & { tokens: string })[];
  /** For a page: its sections' blocks. These add up over its revisions. */
  blocks: string[] | undefined;
}

type Entries = [key: string, value: string][];

const FILTERS: Widget["kind"][] = ["choice", "choices", "relation", "markets"];

function listEntries(item: Item): Entries {
  const { type, data } = item;
  const { screens, block, columns = [], widget } = contentType(type);
  if (!screens || block) return [];
  const titles = new Map(
    STAFF_LANGUAGES.map((language) => [
      INDEX.title(type, language),
      sortKey(ownTitle(item, data, mainLocaleOf(language))),
    ]),
  );
  const cells = columns.flatMap((column): Entries => {
    const values = cellOf(data, column);
    const isFilter = widget.fields[column]?.isFilter ?? FILTERS.some((kind) => kind === widget.fields[column]?.kind);
    return [
      [INDEX.sorted(type, column), sortKey(values.join())],
      ...(isFilter ? values.map((value): Entries[0] => [INDEX.filter(type, column), value]) : []),
    ];
  });
  return [...titles, ...cells];
}

function storyEntries({ type, data }: Item): Entries {
  const { story } = contentType(type);
  if (!story) return [];
  const { list, order } = story.listing?.(data) ?? { list: type, order: storyValues(data).date };
  return marketsOf(data).flatMap((market): Entries => [
    [INDEX.listed(list, market), order],
    ...(story.within ? cellOf(data, story.within.field).map((id): Entries[0] => [INDEX.within(type, market), id]) : []),
  ]);
}

/** What leads to an item, and what it leads to. */
function addressEntries(item: Item): Entries {
  const { type, data } = item;
  const under = (key: string, values: string[]): Entries => unique(values).map((value) => [key, value]);
  const old = "oldAddresses" in data ? data.oldAddresses : [];
  return [
    ...under(INDEX.name(type), "slug" in data ? otherNames(data) : []),
    ...under(INDEX.unlisted, "seo" in data && data.seo.hidden ? [""] : []),
    ...under(
      INDEX.tag,
      Object.values((valueAt(data, ["tags"]) ?? {}) as Translated)
        .flatMap(tagsIn)
        .map(tagKey),
    ),
    ...under(
      INDEX.link,
      linksOf(item).map(({ link }) => indexedLink(link)),
    ),
    ...old.map(({ address, locale }): Entries[0] => [INDEX.oldAddress(locale), oldAddressKey(address)]),
  ];
}

export function derive(source: Source): Derived {
  const { type, id, revision, data, author, createdAt, stale } = source;
  const declaration = contentType(type);
  const { widget, story, readers } = declaration;
  const json = JSON.stringify(data);

  const leftovers = [...leftoversIn(json), ...(author === DEMO_AUTHOR ? [DEMO_AUTHOR] : [])];
  const entries: Entries = [
    ...listEntries(source),
    ...storyEntries(source),
    ...addressEntries(source),
    ...(declaration.unique?.claims(data, id) ?? []).map(({ value }): Entries[0] => [INDEX.claim(type), value]),
    ...Object.entries(declaration.index?.(data, createdAt) ?? {}).map(([name, value]): Entries[0] => [
      INDEX.declared(type, name),
      value,
    ]),
    ...[...translationStates(source, stale)].map(([locale, state]): Entries[0] => [INDEX.translation(locale), state]),
    ...localesHidingDirections(source).map((locale): Entries[0] => [INDEX.outdated(locale), ""]),
    ...memoryEntries(source, stale).map((value): Entries[0] => [INDEX.sentence, value]),
    ...leftovers.map((name): Entries[0] => [INDEX.leftover, name]),
  ];
  const references = new Map(referencesOf(widget, data).map((used) => [keyOf(used), { type: used.type, id: used.id }]));

  return {
    type,
    id,
    revision,
    summary: {
      part: partName(type, declaration.shard?.(id, data)),
      characters: json.length,
      words: listedWords(widget, source, ownTitle(source, data, DEFAULT_LOCALE)),
      stale,
      body: bodyFacts(story ? storyValues(data) : {}),
      data: withoutLongFields(widget, data),
    },
    index: entries.map(([key, value]) => ({ key, value })),
    references: [...references.values()],
    blocks: declaration.blocks?.(id, data),
    passages: passagesIn(source).map(({ path, locale, markets, text }) => ({
      path,
      locale,
      markets,
      tokens: tokensOf(text),
    })),
    documents: story
      ? searchDocuments(readers === "professional" ? readers : "public", { type, data })
      : staffDocuments(source),
  };
}
