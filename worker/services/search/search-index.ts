import MiniSearch from "minisearch";
import { fold } from "#domain/folding.ts";
import type { Entry, Hit } from "./entries.ts";

export const wordsIn = (text: string): string[] =>
  fold(text)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

const isNumber = (term: string) => /^\d+$/.test(term);

/** The index takes about three times the room of its text, and the text is kept too. */
const ROOM_A_CHARACTER = 4;

/** Follows the content from version to version, since indexing everything anew takes seconds on a large site. */
export class SearchIndex {
  readonly #words = new MiniSearch<Entry & { id: number }>({
    fields: ["title", "keywords", "text"],
    tokenize: wordsIn,
    processTerm: (term) => term,
    searchOptions: {
      boost: { title: 12, keywords: 3 },
      combineWith: "AND",
      prefix: (term) => term.length > 1,
      // A wrong digit is another article, not a typo. Two swapped letters count as two edits.
      fuzzy: (term) => (isNumber(term) || term.length < 4 ? false : term.length < 7 ? 1 : 2),
    },
  });
  /** By each entry's JSON. */
  readonly #ids = new Map<string, number>();
  readonly #hits = new Map<number, Hit>();
  #lastId = 0;

  get characters(): number {
    return this.#ids.keys().reduce((sum, json) => sum + ROOM_A_CHARACTER * json.length, 0);
  }

  /** Holds these entries from now on, and no others. */
  update(entries: Entry[]): this {
    const wanted = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
    for (const [json, id] of this.#ids) {
      if (wanted.delete(json)) continue;
      this.#words.remove({ ...(JSON.parse(json) as Entry), id });
      this.#ids.delete(json);
      this.#hits.delete(id);
    }
    for (const [json, entry] of wanted) {
      const id = ++this.#lastId;
      const { keywords: _, text: __, ...hit } = entry;
      this.#words.add({ ...entry, id });
      this.#ids.set(json, id);
      this.#hits.set(id, hit);
    }
    return this;
  }

  /** Best first. Typos are allowed for only when nothing matches as typed. */
  find(words: string[]): Hit[] {
    const exact = this.#words.search(words.join(" "), { fuzzy: false });
    const ranked = exact.length > 0 ? exact : this.#words.search(words.join(" "));
    return ranked.flatMap(({ id }) => this.#hits.get(id as number) ?? []);
  }
}
