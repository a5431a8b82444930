import { unique } from "#domain/collections.ts";
import { invalid } from "#domain/errors.ts";
import { LIMITS } from "#domain/limits.ts";
import { type Hit, scoreOf, searchable, type Term } from "#domain/search/ranking.ts";
import { siteEntries, vocabularyOf } from "#domain/search/site-entries.ts";
import { corrections, oneMistakeFrom, wordsIn } from "#domain/search/words.ts";
import type { Audience } from "#domain/view/audience.ts";
import { storySearch } from "../platform/content/story-search.ts";
import { withinPatience } from "../platform/content/version-clock.ts";
import { logFailure } from "../platform/log.ts";
import type { AppContext } from "./context.ts";
import { readLexicon, readSite } from "./site.ts";

export interface HitGroup {
  kind: Hit["kind"];
  hits: Hit[];
}

/** What people type before an article or batch number. */
const NUMBER_LABELS = /\bPZN\b|\b(Ch\.?-?B\.?|Charge|batch|lot|lotto)[:\s]+(?=\S*\d)/i;
const MAX_WORDS = 8;
/** Each guess at a typo is a look-up in the full-text index. */
const MAX_GUESSED_WORDS = 3;

/** While D1 is down or hangs, the rest of the site is still found. */
async function findStories(context: AppContext, audience: Audience, terms: Term[], limit: number): Promise<Hit[]> {
  const search = context.content.read(storySearch(context.locale, audience, terms, limit)).catch((error: unknown) => {
    logFailure("searching stories", error);
    return [];
  });
  return withinPatience(search, () => []);
}

/** The visitor's market, ranked. Groups stand in the order of their best hit. Typos are allowed for only when nothing matches as typed. */
export async function find(context: AppContext, query: string, perGroup: number): Promise<HitGroup[]> {
  if (query.length > LIMITS.searchLength) throw invalid({ q: "problems.tooLong" });
  const words = wordsIn(query.replace(NUMBER_LABELS, "")).slice(0, MAX_WORDS);
  if (words.length === 0) return [];

  // Staff find what visitors find, and not an admin's longer menu.
  const { staff: _, ...viewer } = context.viewer;
  const reader: AppContext = { ...context, viewer, spelling: "stored" };
  const [site, lexicon] = await Promise.all([readSite(reader), readLexicon(reader)]);
  const entries = siteEntries(site, lexicon);
  const audiences: Audience[] =
    viewer.professional && site.market.professionals ? ["public", "professional"] : ["public"];

  async function ranked(terms: Term[], storyTerms = terms): Promise<Hit[]> {
    const stories = await Promise.all(audiences.map((audience) => findStories(reader, audience, storyTerms, perGroup)));
    // The index has found every word in a story, so its title alone tells how it ranks among the other kinds.
    const text = searchable(words.join(" "));
    const all = [
      ...entries,
      ...stories.flat().map((hit) => ({ hit, title: searchable(hit.title), keywords: "", text })),
    ];
    return all
      .map((entry) => ({ hit: entry.hit, score: scoreOf(entry, terms) }))
      .filter(({ score }) => score > 0)
      .toSorted((one, other) => other.score - one.score)
      .map(({ hit }) => hit);
  }

  let hits = await ranked(words.map((word) => ({ word, corrections: [] })));
  if (hits.length === 0) {
    const terms = words.map((word) => ({ word, corrections: corrections(word, vocabularyOf(entries)) }));
    const guessed = terms.map((term) => ({
      ...term,
      corrections: unique([...term.corrections, ...oneMistakeFrom(term.word)]),
    }));
    hits = await ranked(terms, words.length <= MAX_GUESSED_WORDS ? guessed : terms);
  }
  return [...Map.groupBy(hits, ({ kind }) => kind)].map(([kind, group]) => ({ kind, hits: group.slice(0, perGroup) }));
}
