import MiniSearch from "minisearch";
import { lookUp, own, unique } from "../domain/collections.ts";
import { pageOfInformation } from "../domain/content-types/information.ts";
import { fold } from "../domain/folding.ts";
import { excerpt, plainText } from "../domain/html.ts";
import { LIMITS } from "../domain/limits.ts";
import type { Picture } from "../domain/pictures.ts";
import { invalid } from "../domain/refusal.ts";
import { problem } from "../domain/validation.ts";
import { composePage, wordsOf } from "../domain/view/compose.ts";
import type { Core } from "../domain/view/core.ts";
import type { Library } from "../domain/view/library.ts";
import type { Story } from "../domain/view/stories.ts";
import type { Call } from "./call.ts";
import * as site from "./site.ts";

type Kind = "product" | "ingredient" | "article" | "page" | "professional";

export interface Hit {
  kind: Kind;
  /** After the locale. */
  path: string;
  title: string;
  summary: string;
  image: Picture | null;
  notices: string[];
}

export interface HitGroup {
  kind: Kind;
  hits: Hit[];
}

type Entry = Hit & { keywords?: string; text: string };

function productEntries(core: Core): Entry[] {
  return Object.values(core.products).map((product) => {
    const ingredients = lookUp(
      core.ingredients,
      product.composition.map(({ ingredient }) => ingredient),
    );
    const named = [
      ...ingredients,
      ...lookUp(core.indications, product.indications),
      ...lookUp(core.forms, [product.form]),
    ];
    const numbers = product.packs.flatMap(({ articleNumber }) => [articleNumber, articleNumber.replace(/^0+/, "")]);
    return {
      kind: "product",
      path: `produkt-detail/${product.id}`,
      title: product.name,
      summary: product.header || (own(core.forms, product.form)?.name ?? ""),
      image: product.image,
      notices: product.notices,
      keywords: [...numbers, ...named.map(({ name }) => name)].join(" "),
      text: plainText([product.header, ...Object.values(product.texts).map(({ text }) => text)].join(" ")),
    };
  });
}

function storyEntry(kind: Kind, path: string, { title, teaser, body, image }: Story): Entry {
  const text = plainText(body.text);
  return { kind, path, title, summary: excerpt(teaser || text), image, notices: [], text: `${teaser} ${text}` };
}

/** Pages that code makes have no stored text. They are found by what the menus call them. */
function menuEntries({ navigation: { menu, footer }, locale, pages }: Core): Entry[] {
  const links = [...menu, ...footer]
    .flatMap((group) => [group, ...group.links])
    .filter(({ href }) => href.startsWith(`/${locale}/`));
  const titles = new Map(links.map(({ href, label }) => [href.slice(locale.length + 2), label]));
  return [...titles]
    .filter(([path]) => !path.includes("/") && !own(pages, path))
    .map(([path, title]) => ({ kind: "page", path, title, summary: "", image: null, notices: [], text: "" }));
}

function libraryEntries({ posts, books, newsletters, videos, information }: Library): Entry[] {
  return [
    ...posts.map((post) => storyEntry("professional", `blog-article/${post.id}`, post)),
    ...books.map((book) => storyEntry("professional", `book-detail/${book.id}`, book)),
    ...newsletters.map((issue) => storyEntry("professional", `newsletter-archive#${issue.id}`, issue)),
    ...videos.map((video) => storyEntry("professional", `fachkreis-videos#${video.id}`, video)),
    ...information.map((one) => storyEntry("professional", `${pageOfInformation(one.kind)}#${one.id}`, one)),
  ];
}

async function entriesOf(call: Call): Promise<Entry[]> {
  const [core, lexicon, magazine] = await Promise.all([site.core(call), site.lexicon(call), site.magazine(call)]);
  const ingredients = Object.values(core.ingredients).map(({ id, name, latinName, image }): Entry => {
    const { summary, botany, signature } = own(lexicon, id) ?? {};
    const text = `${summary?.text ?? ""} ${plainText(`${botany?.text ?? ""} ${signature?.text ?? ""}`)}`;
    return {
      kind: "ingredient",
      path: `signatur-detail/${id}`,
      title: name,
      summary: summary?.text ?? "",
      image,
      notices: [],
      keywords: latinName,
      text,
    };
  });
  const pages = Object.entries(core.pages).map(([path, outline]): Entry => {
    const page = composePage(core, outline);
    return {
      kind: "page",
      path,
      title: page.title,
      summary: page.description,
      image: null,
      notices: [],
      text: wordsOf(page),
    };
  });
  return [
    ...productEntries(core),
    ...ingredients,
    ...magazine.articles.map((article) => storyEntry("article", `magazin-artikel/${article.id}`, article)),
    ...pages,
    ...menuEntries(core),
    ...(call.viewer.professional && core.market.professionals ? libraryEntries(await site.library(call)) : []),
  ];
}

const wordsIn = (text: string) =>
  fold(text)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
const isNumber = (term: string) => /^\d+$/.test(term);

async function buildIndex(call: Call) {
  const entries = await entriesOf(call);
  const index = new MiniSearch<Entry & { id: number }>({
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
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  const hits = entries.map(({ keywords: _, text: __, ...hit }): Hit => hit);
  return { value: { index, hits }, characters: entries.reduce((sum, { text }) => sum + 3 * text.length, 0) };
}

const MAX_WORDS = 8;

/** The visitor's market, ranked. Groups stand in the order of their best hit. */
export async function find(call: Call, query: string, perGroup: number): Promise<HitGroup[]> {
  if (query.length > LIMITS.searchLength) throw invalid({ q: problem("tooLong") });
  const words = unique(wordsIn(query.replace(/\bPZN\b/i, ""))).slice(0, MAX_WORDS);
  if (words.length === 0) return [];

  const audience = call.viewer.professional ? "professional" : "public";
  const { index, hits } = await call.content.derived(`search:${call.locale}:${audience}`, () => buildIndex(call));
  const exact = index.search(words.join(" "), { fuzzy: false });
  const ranked = (exact.length > 0 ? exact : index.search(words.join(" "))).flatMap(
    ({ id }) => hits[id as number] ?? [],
  );
  return [...Map.groupBy(ranked, ({ kind }) => kind)].map(([kind, group]) => ({
    kind,
    hits: group.slice(0, perGroup),
  }));
}
