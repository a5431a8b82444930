import { unique } from "../collections.ts";
import { type Locale, translate, type Translated } from "../locales.ts";

// An item's id, or a page's path, is an address that every locale shares. Each locale may have a name of its own for it.

export interface OwnNames {
  slug: Translated;
  formerSlugs: string[];
}

/** A product, ingredient or article, as far as addresses care. */
export interface NamedItem extends OwnNames {
  id: string;
  /** Where visitors can open it. */
  locales: readonly Locale[];
  /** Its page is mandatory for now, so no redirect leads away from it. */
  isMandatory?: true;
}

type Names = OwnNames & { id: string };

export const NO_NAMES: OwnNames = { slug: {}, formerSlugs: [] };

export const namesOf = ({ slug, formerSlugs }: OwnNames): OwnNames => ({ slug, formerSlugs });

export const nameIn = (locale: Locale, id: string, slug: Translated = {}): string => translate(slug, locale) || id;

/** All that has ever led to an item, besides its id. */
export const otherNames = ({ slug, formerSlugs }: OwnNames): string[] =>
  unique([...Object.values(slug), ...formerSlugs]);

/** A name means the same item in every locale. A former one yields to whoever has it now. */
export function byName<Item extends Names>(items: readonly Item[]): Map<string, Item> {
  const under = (names: (item: Item) => string[]) =>
    items.flatMap((item) => names(item).map((name) => [name, item] as const));
  return new Map([
    ...under(({ formerSlugs }) => formerSlugs),
    ...under(({ slug }) => Object.values(slug)),
    ...under(({ id }) => [id]),
  ]);
}

/** What was published once keeps leading here. */
export function withFormerSlugs<Data extends OwnNames>(data: Data, published: OwnNames | undefined): Data {
  const present = Object.values(data.slug);
  return { ...data, formerSlugs: otherNames(published ?? NO_NAMES).filter((name) => !present.includes(name)) };
}
