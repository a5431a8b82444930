import { type Audience, invalid, languageOf, LIMITS, type Locale, type SiteView } from "offizin";
import {
  type AppContext,
  type Bundle,
  logFailure,
  modulePages,
  readSite,
  translatorFor,
  withinPatience,
} from "offizin/server";
import { passageIn, spelledAs } from "../domain/passage.ts";
import { type Knowledge, synonymGroups, termsAsMeant, termsAsTyped } from "../domain/query.ts";
import { type Hit, type Synonym, type Term, ranked, searchable } from "../domain/ranking.ts";
import { type SearchEntry, siteEntries, vocabularyOf } from "../domain/site-entries.ts";
import { type StoryHits, type StoryQuery, storySearch } from "./story-search.ts";

export interface HitGroup {
  kind: Hit["kind"];
  hits: Hit[];
}

export interface Found {
  groups: HitGroup[];
  /** Of all pages. */
  count: number;
  /** There are more than `count`. */
  isOpenEnded: boolean;
  hasMore: boolean;
  /** What was looked for instead, since the query as typed has no hit. */
  meant?: string;
}

/** Each guess at a typo is a look-up in the full-text index. */
const MAX_GUESSED_WORDS = 3;
const NO_STORIES: StoryHits = { hits: [], count: 0, isOpenEnded: false };

/** While D1 is down or hangs, the rest of the site is still found. */
function orElse<Value>(reading: Promise<Value>, nothing: Value): Promise<Value> {
  const safe = reading.catch((error: unknown) => {
    logFailure("searching", error);
    return nothing;
  });
  return withinPatience(safe, () => nothing);
}

function synonymsBundle(locale: Locale): Bundle<Synonym[][]> {
  const language = languageOf(locale);
  return {
    name: "synonyms",
    locale,
    parts: ["synonyms", "category"],
    isPublic: true,
    async build(queries) {
      const [kept] = await queries.items<"synonyms">(queries.withKeys([{ type: "synonyms", id: language }]));
      if (!kept) return [];
      const categories = await queries.items<"category">(queries.inParts(["category"]));
      const indications = categories.flatMap(({ data }) =>
        data.kind === "indication" ? Object.values(data.name) : [],
      );
      return synonymGroups(kept.data.groups, indications);
    },
  };
}

const entriesOfSite = new WeakMap<SiteView, SearchEntry[]>();

/** What modules offer changes only together with the site's view. */
async function readEntries(context: AppContext): Promise<[SiteView, SearchEntry[]]> {
  const site = await readSite(context);
  const known = entriesOfSite.get(site);
  if (known) return [site, known];
  const offered = await Promise.all((await modulePages()).map(async (pages) => pages.findable?.(context, site) ?? []));
  const entries = siteEntries(site, offered.flat(), translatorFor(context.locale));
  if (context.content.coherent) entriesOfSite.set(site, entries);
  return [site, entries];
}

async function prepare(context: AppContext, query: string) {
  if (query.length > LIMITS.searchLength) throw invalid({ q: "problems.tooLong" });
  // Staff find what visitors find, and not an admin's longer menu.
  const { staff: _, ...viewer } = context.viewer;
  const reader: AppContext = { ...context, viewer, spelling: "stored" };
  const [[site, entries], synonyms] = await Promise.all([
    readEntries(reader),
    orElse(context.content.read(synonymsBundle(context.locale)), []),
  ]);

  const knowledge: Knowledge = { language: languageOf(context.locale), vocabulary: vocabularyOf(entries), synonyms };
  const audiences: Audience[] =
    viewer.professional && site.market.professionals ? ["public", "professional"] : ["public"];
  return { entries, knowledge, audiences, typed: termsAsTyped(query, knowledge) };
}

/** The words that the visitor's market has. */
export const knownWords = async (context: AppContext): Promise<ReadonlySet<string>> =>
  (await prepare(context, "")).knowledge.vocabulary.all;

function spelled(terms: Term[], [best]: SearchEntry[]): string {
  return spelledAs(terms, [best?.hit.title, best?.names?.(), best?.source?.()].join(" "));
}

/** For the catalogue: the ids of those among some products that match, the best first. */
export async function findProducts(context: AppContext, query: string, among: Set<string>) {
  const { entries, knowledge, typed } = await prepare(context, query);
  const products = entries.filter(({ id }) => id && among.has(id));
  const asTyped = typed.length > 0 ? ranked(products, typed) : [];
  const terms = asTyped.length === 0 ? termsAsMeant(typed, knowledge) : undefined;
  const matches = terms ? ranked(products, terms) : asTyped;
  return {
    ids: matches.flatMap(({ id }) => id ?? []),
    meant: terms && matches.length > 0 ? spelled(terms, matches) : undefined,
  };
}

/** The visitor's market, ranked. Groups stand in the order of their best hit. Without a `page`, these are suggestions, and are not counted to the end. */
export async function find(context: AppContext, query: string, perGroup: number, page?: number): Promise<Found> {
  const { entries, knowledge, audiences, typed } = await prepare(context, query);
  const offset = ((page ?? 1) - 1) * perGroup;

  async function look(terms: Term[], guesses = false): Promise<Found> {
    const asked: StoryQuery = { terms, guesses, offset, limit: perGroup, isThorough: page !== undefined };
    const stories = await Promise.all(
      audiences.map((audience) =>
        orElse(context.content.read(storySearch(context.locale, audience, asked)), NO_STORIES),
      ),
    );
    // The index has found every word in a story, so its title alone tells how it ranks among the other kinds.
    const text = searchable(terms.map(({ word }) => word).join(" "));
    const storyEntries = stories.flatMap(({ hits }) =>
      hits.map((hit): SearchEntry => ({ hit, title: searchable(hit.title), keywords: "", text })),
    );
    const matches = ranked([...entries, ...storyEntries], terms);
    const products = new Set(matches.map(({ id }) => id));
    const all = matches.filter(({ offers }) => !offers || !products.has(offers));
    const kinds = [...Map.groupBy(all, ({ hit }) => hit.kind)].map(([kind, group]) => ({
      kind,
      group,
      start: storyEntries.some(({ hit }) => hit.kind === kind) ? 0 : offset,
    }));
    const withPassage = ({ hit, source }: SearchEntry): Hit =>
      source ? { ...hit, passage: passageIn(source(), terms) } : hit;
    return {
      groups: kinds
        .map(({ kind, group, start }) => ({ kind, hits: group.slice(start, start + perGroup).map(withPassage) }))
        .filter(({ hits }) => hits.length > 0),
      count: stories.reduce((sum, { count }) => sum + count, all.length - storyEntries.length),
      isOpenEnded: stories.some(({ isOpenEnded }) => isOpenEnded),
      hasMore: [...kinds.map(({ group }) => group.length), ...stories.map(({ count }) => count)].some(
        (count) => count > offset + perGroup,
      ),
      ...(terms !== typed && { meant: spelled(terms, all) }),
    };
  }

  if (typed.length === 0) return { groups: [], count: 0, isOpenEnded: false, hasMore: false };
  const found = await look(typed);
  if (found.count > 0) return found;
  const terms = termsAsMeant(typed, knowledge);
  const other = await (terms ? look(terms) : typed.length <= MAX_GUESSED_WORDS ? look(typed, true) : undefined);
  return other?.count ? other : found;
}
