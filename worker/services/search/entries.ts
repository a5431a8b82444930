import { routePath } from "#domain/addresses/paths.ts";
import { lookUp, own } from "#domain/collections.ts";
import { INFORMATION_ROUTES } from "#domain/content-types/information.ts";
import { excerpt, plainText } from "#domain/html.ts";
import type { Picture } from "#domain/pictures.ts";
import { composePage, wordsOf } from "#domain/view/compose.ts";
import type { Library } from "#domain/view/library.ts";
import type { SiteView } from "#domain/view/site.ts";
import type { Story } from "#domain/view/stories.ts";
import type { AppContext } from "../context.ts";
import { readLexicon, readLibrary, readMagazine, readSite } from "../site.ts";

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

function productEntries(site: SiteView): Entry[] {
  return Object.values(site.products).map((product) => {
    const ingredients = lookUp(
      site.ingredients,
      product.composition.map(({ ingredient }) => ingredient),
    );
    const named = [
      ...ingredients,
      ...lookUp(site.indications, product.indications),
      ...lookUp(site.forms, [product.form]),
    ];
    const numbers = product.packs.flatMap(({ articleNumber }) => [articleNumber, articleNumber.replace(/^0+/, "")]);
    return {
      kind: "product",
      path: routePath("product", { id: product.id }),
      title: product.name,
      summary: product.header || (own(site.forms, product.form)?.name ?? ""),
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
function menuEntries({ navigation: { menu, footer }, locale, pages }: SiteView): Entry[] {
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
    ...posts.map((post) => storyEntry("professional", routePath("professional/post", { id: post.id }), post)),
    ...books.map((book) => storyEntry("professional", routePath("professional/book", { id: book.id }), book)),
    ...newsletters.map((issue) =>
      storyEntry("professional", routePath("professional/archive", { hash: issue.id }), issue),
    ),
    ...videos.map((video) => storyEntry("professional", routePath("professional/videos", { hash: video.id }), video)),
    ...information.map((one) =>
      storyEntry("professional", routePath(INFORMATION_ROUTES[one.kind], { hash: one.id }), one),
    ),
  ];
}

/** All that this viewer can find. */
export async function entriesOf(context: AppContext): Promise<Entry[]> {
  const [site, lexicon, magazine] = await Promise.all([readSite(context), readLexicon(context), readMagazine(context)]);
  const ingredients = Object.values(site.ingredients).map(({ id, name, latinName, image }): Entry => {
    const { summary, botany, signature } = own(lexicon, id) ?? {};
    const text = `${summary?.text ?? ""} ${plainText(`${botany?.text ?? ""} ${signature?.text ?? ""}`)}`;
    return {
      kind: "ingredient",
      path: routePath("ingredient", { id }),
      title: name,
      summary: summary?.text ?? "",
      image,
      notices: [],
      keywords: latinName,
      text,
    };
  });
  const pages = Object.entries(site.pages).map(([path, outline]): Entry => {
    const page = composePage(site, outline);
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
    ...productEntries(site),
    ...ingredients,
    ...magazine.articles.map((article) => storyEntry("article", routePath("article", { id: article.id }), article)),
    ...pages,
    ...menuEntries(site),
    ...(context.viewer.professional && site.market.professionals ? libraryEntries(await readLibrary(context)) : []),
  ];
}
