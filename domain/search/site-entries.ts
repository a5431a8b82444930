import { joinSegments, ownSegments, sharedSegments } from "../addresses/directory.ts";
import { pathTo, routePath } from "../addresses/paths.ts";
import type { RouteName } from "../addresses/routes.ts";
import { getOrInsert, lookUp, own } from "../collections.ts";
import { excerpt } from "../html.ts";
import type { Translator } from "../messages.ts";
import { plainText, validText } from "../rich-text/plain-text.ts";
import { composePage, wordsOf } from "../view/compose.ts";
import type { Lexicon } from "../view/lexicon.ts";
import { menuLinks } from "../view/navigation.ts";
import type { ProductView } from "../view/products.ts";
import type { SiteView } from "../view/site.ts";
import type { Vocabulary } from "./corrections.ts";
import { type Hit, type Searchable, searchable } from "./ranking.ts";

// What can be found without the database: products, plants and pages. They are few enough to be read through.

export interface Entry extends Searchable {
  hit: Hit;
  /** A product's. */
  id?: string;
  /** Its names and its text as they are written. Only a hit that is shown is asked for them. */
  names?: () => string;
  source?: () => string;
}

const wordsOfSource = new WeakMap<object, string>();

/** Bundles outlive a save that does not touch them, and so do the words of their texts. */
const wordsOnce = (source: object, text: () => string) => getOrInsert(wordsOfSource, source, () => searchable(text()));

function entryOf(
  hit: Pick<Hit, "kind" | "path" | "title"> & Partial<Hit>,
  words: Partial<Omit<Entry, "hit">> = {},
): Entry {
  return {
    hit: { summary: "", image: null, notices: [], ...hit },
    keywords: "",
    text: "",
    ...words,
    title: words.title ?? searchable(hit.title),
  };
}

const wordsOfProduct = new WeakMap<object, Searchable>();

const textOfProduct = ({ header, texts }: ProductView) =>
  [header, ...Object.values(texts).map(({ text }) => validText(text))].filter(Boolean).join(" · ");

/** A product's `texts` stand for it here, since the site's view may copy the product around them. */
function ownWords(product: ProductView): Searchable {
  const { name, texts, packs } = product;
  return getOrInsert(wordsOfProduct, texts, () => ({
    title: searchable(name),
    keywords: searchable(
      packs.map(({ articleNumber }) => `${articleNumber} ${articleNumber.replace(/^0+/, "")}`).join(" "),
    ),
    text: searchable(
      [textOfProduct(product), ...packs.map((pack) => `${pack.name ?? ""} ${pack.size} ${pack.unit}`)].join(" "),
    ),
  }));
}

function productEntry(site: SiteView, product: ProductView): Entry {
  const { slug: id, name, header, form, image, notices, hasSafetyNotice, composition, indications } = product;
  const ingredients = lookUp(
    site.ingredients,
    composition.map(({ ingredient }) => ingredient),
  );
  const allowed = lookUp(site.indications, indications);
  const named: { name: string; latinName?: string }[] = [...ingredients, ...allowed, ...lookUp(site.forms, [form])];
  const namesOf = (one: (typeof named)[number]) => `${one.name} ${one.latinName ?? ""}`;
  const wordsOfAll = (some: typeof named) => some.map((one) => wordsOnce(one, () => namesOf(one))).join("");
  const words = ownWords(product);
  const summary = header || (own(site.forms, form)?.name ?? "");
  return entryOf(
    { kind: "product", path: routePath("product", { id }), title: name, summary, image, notices, hasSafetyNotice },
    {
      ...words,
      id: product.id,
      keywords: words.keywords + wordsOfAll(named),
      indications: wordsOfAll(allowed),
      source: () => `${textOfProduct(product)} · ${named.map((one) => one.name).join(", ")}`,
      names: () => named.map(namesOf).join(" "),
    },
  );
}

const entriesOfBase = new WeakMap<object, WeakMap<object, Entry>>();

/** An entry follows from its product and the base bundle, for which the ingredients stand. So a save renews only its shard's. */
function productEntries(site: SiteView): Entry[] {
  const known = getOrInsert(entriesOfBase, site.ingredients, () => new WeakMap());
  return Object.values(site.products).map((product) =>
    getOrInsert(known, product.texts, () => productEntry(site, product)),
  );
}

/** A batch is found with or without its hyphens, and outranks a mention of it. */
function noticeEntries({ safetyNotices }: SiteView): Entry[] {
  return safetyNotices.map(({ id, name, text, batches, packs }) => {
    const codes = [...batches, ...packs.map(({ code }) => code)];
    return entryOf(
      { kind: "safetyNotice", path: routePath("safety/notices", { hash: id }), title: name, summary: excerpt(text) },
      {
        keywords: searchable(
          codes.flatMap((code) => [code, code.replace(/[^\p{L}\d]/gu, ""), code.replace(/^0+/, "")]).join(" "),
        ),
        text: searchable(text),
        source: () => text,
      },
    );
  });
}

function ingredientEntries(site: SiteView, lexicon: Lexicon): Entry[] {
  return Object.values(site.ingredients).map(({ id, slug, name, latinName, image }) => {
    const entry = own(lexicon, id);
    const source = () =>
      entry ? `${entry.summary.text} ${plainText(`${entry.botany.text} ${entry.signature.text}`)}` : "";
    return entryOf(
      {
        kind: "ingredient",
        path: routePath("ingredient", { id: slug }),
        title: name,
        summary: entry?.summary.text ?? "",
        image,
      },
      {
        isPlant: true,
        title: searchable(`${name} ${latinName}`),
        text: entry ? wordsOnce(entry, source) : "",
        source,
        names: () => latinName,
      },
    );
  });
}

function pageEntries(site: SiteView): Entry[] {
  return Object.entries(site.pages).map(([shared, outline]) => {
    const path = joinSegments(ownSegments(site.directory, site.locale, [shared]));
    const page = composePage(site, outline);
    return entryOf(
      { kind: "page", path, title: page.title, summary: page.seo.description },
      { text: searchable(wordsOf(page)), source: () => wordsOf(composePage(site, outline)) },
    );
  });
}

/** Pages that code makes have no stored text. They are found by what the menus and the footer call them. */
function menuEntries({ navigation, locale, pages, directory }: SiteView, t: Translator): Entry[] {
  const start = `${pathTo("home", locale)}/`;
  const links = menuLinks(navigation).filter(({ href, isOpen }) => !isOpen && href.startsWith(start));
  const pathOf = (route: RouteName) => joinSegments(ownSegments(directory, locale, [routePath(route)]));
  const titles = new Map([
    ...links.map(({ href, label }) => [href.slice(start.length), label] as const),
    [pathOf("safety/report"), t("shell.reportSideEffect")],
    [pathOf("safety/notices"), t("shell.safetyNotices")],
  ]);
  return [...titles]
    .filter(([path]) => !path.includes("/") && !own(pages, sharedSegments(directory, [path]).join()))
    .map(([path, title]) => entryOf({ kind: "page", path, title }));
}

const entriesOfSite = new WeakMap<SiteView, Entry[]>();

/** The lexicon changes only together with the site's view, which has its plants' cards. */
export function siteEntries(site: SiteView, lexicon: Lexicon, t: Translator): Entry[] {
  return getOrInsert(entriesOfSite, site, () => [
    ...noticeEntries(site),
    ...productEntries(site),
    ...ingredientEntries(site, lexicon),
    ...pageEntries(site),
    ...menuEntries(site, t),
  ]);
}

const vocabularies = new WeakMap<Entry[], Vocabulary>();

export function vocabularyOf(entries: Entry[]): Vocabulary {
  return getOrInsert(vocabularies, entries, () => {
    const names = new Set(entries.flatMap(({ title, keywords }) => (title + keywords).split(" ")));
    const all = new Set(names);
    for (const { text } of entries) for (const word of text.split(" ")) all.add(word);
    return { names, all, plants: entries.flatMap(({ isPlant, title, keywords }) => (isPlant ? title + keywords : [])) };
  });
}
