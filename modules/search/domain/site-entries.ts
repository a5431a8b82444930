import {
  excerpt,
  findRoute,
  getOrInsert,
  lookUp,
  own,
  type PageOutline,
  pathTo,
  routePath,
  type SiteView,
  type Translator,
  validText,
} from "offizin";
import { composePage, type Findable, wordsOf } from "offizin/server";
import { footerRoutes, joinSegments, menuLinks, ownSegments, sharedSegments, wordsOfFields } from "offizin/view";
import type { ProductView } from "#modules/catalogue/exports.ts";
import type { Vocabulary } from "./corrections.ts";
import { type Hit, type Searchable, searchable } from "./ranking.ts";

// What can be found without the database: products, pages and what other modules offer. They are few enough to be read through.

export interface SearchEntry extends Searchable {
  hit: Hit;
  /** A product's. */
  id?: string;
  /** For a page that is there to offer one product: that product's id. */
  offers?: string | undefined;
  /** Its names and its text as they are written. Only a hit that is shown is asked for them. */
  names?: () => string;
  source?: () => string;
}

const wordsOfSource = new WeakMap<object, string>();

/** Bundles outlive a save that does not touch them, and so do the words of their texts. */
const wordsOnce = (source: object, text: () => string) => getOrInsert(wordsOfSource, source, () => searchable(text()));

function entryOf(
  hit: Pick<Hit, "kind" | "path" | "title"> & Partial<Hit>,
  words: Partial<Omit<SearchEntry, "hit">> = {},
): SearchEntry {
  return {
    hit: { summary: "", image: null, notices: [], ...hit },
    keywords: "",
    text: "",
    ...words,
    title: words.title ?? searchable(hit.title),
  };
}

const wordsOfProduct = new WeakMap<object, Searchable>();

const textOfProduct = ({ header, texts, fields }: ProductView) =>
  [header, ...Object.values(texts).map(({ text }) => validText(text)), wordsOfFields(fields)]
    .filter(Boolean)
    .join(" · ");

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

function productEntry(site: SiteView, product: ProductView): SearchEntry {
  const { slug: id, name, header, form, image, notices, hasWarning, composition, indications } = product;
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
    { kind: "product", path: routePath("product", { id }), title: name, summary, image, notices, hasWarning },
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

const entriesOfBase = new WeakMap<object, WeakMap<object, SearchEntry>>();

/** An entry follows from its product and the base bundle, for which the ingredients stand. So a save renews only its shard's. */
function productEntries(site: SiteView): SearchEntry[] {
  const known = getOrInsert(entriesOfBase, site.ingredients, () => new WeakMap());
  return Object.values(site.products).map((product) =>
    getOrInsert(known, product.texts, () => productEntry(site, product)),
  );
}

function entryOfModule({ otherNames = "", keywords = "", text, isPlant, ...hit }: Findable): SearchEntry {
  return entryOf(hit, {
    ...(isPlant && { isPlant }),
    title: searchable(`${hit.title} ${otherNames}`),
    keywords: searchable(keywords),
    text: searchable(text()),
    source: text,
    names: () => otherNames,
  });
}

function onlyProductOf({ sections }: PageOutline): string | undefined {
  const [first, second] = sections.flatMap(({ kind, products }) => (kind === "products" ? [] : products));
  return second ? undefined : first;
}

function pageEntries(site: SiteView): SearchEntry[] {
  return Object.entries(site.pages).map(([shared, outline]) => {
    const path = joinSegments(ownSegments(site.directory, site.locale, [shared]));
    const page = composePage(site, outline);
    return entryOf(
      { kind: "page", path, title: page.title, summary: page.seo.description },
      {
        offers: onlyProductOf(outline),
        text: searchable(wordsOf(page)),
        source: () => wordsOf(composePage(site, outline)),
      },
    );
  });
}

function itemEntries({ items }: SiteView): SearchEntry[] {
  return Object.values(items)
    .flat()
    .map(({ path, title, fields }) => {
      const source = () => wordsOfFields(fields);
      return entryOf({ kind: "page", path, title, summary: excerpt(source()) }, { text: searchable(source()), source });
    });
}

/** Pages that code makes have no stored text. They are found by what the menus and the footer call them. */
function menuEntries({ navigation, locale, pages, directory }: SiteView, t: Translator): SearchEntry[] {
  const start = `${pathTo("home", locale)}/`;
  const links = menuLinks(navigation).filter(({ href, isOpen }) => !isOpen && href.startsWith(start));
  const titles = new Map([
    ...links.map(({ href, label }) => [href.slice(start.length), label] as const),
    ...footerRoutes(directory, locale)
      .filter(({ path }) => findRoute([path])?.indexed)
      .map(({ path, label }) => [joinSegments(ownSegments(directory, locale, [path])), t(label)] as const),
  ]);
  return [...titles]
    .filter(([path]) => !path.includes("/") && !own(pages, sharedSegments(directory, [path]).join()))
    .map(([path, title]) => entryOf({ kind: "page", path, title }));
}

/** Of equal hits, warnings come first. */
export function siteEntries(site: SiteView, ofModules: Findable[], t: Translator): SearchEntry[] {
  const { warnings = [], others = [] } = Object.groupBy(ofModules, ({ isWarning }) =>
    isWarning ? "warnings" : "others",
  );
  return [
    ...warnings.map(entryOfModule),
    ...productEntries(site),
    ...others.map(entryOfModule),
    ...pageEntries(site),
    ...itemEntries(site),
    ...menuEntries(site, t),
  ];
}

const vocabularies = new WeakMap<SearchEntry[], Vocabulary>();

export function vocabularyOf(entries: SearchEntry[]): Vocabulary {
  return getOrInsert(vocabularies, entries, () => {
    const names = new Set(entries.flatMap(({ title, keywords }) => (title + keywords).split(" ")));
    const all = new Set(names);
    for (const { text } of entries) for (const word of text.split(" ")) all.add(word);
    return { names, all, plants: entries.flatMap(({ isPlant, title, keywords }) => (isPlant ? title + keywords : [])) };
  });
}
