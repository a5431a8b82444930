import { lookUp, own } from "../../domain/collections.ts";
import { pageOfInformation } from "../../domain/content-types/information.ts";
import { excerpt, plainText } from "../../domain/html.ts";
import type { Picture } from "../../domain/pictures.ts";
import { composePage, wordsOf } from "../../domain/view/compose.ts";
import type { Core } from "../../domain/view/core.ts";
import type { Library } from "../../domain/view/library.ts";
import type { Story } from "../../domain/view/stories.ts";
import type { Call } from "../call.ts";
import * as site from "../site.ts";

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

export type Entry = Hit & { keywords?: string; text: string };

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

/** All that this viewer can find. */
export async function entriesOf(call: Call): Promise<Entry[]> {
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
