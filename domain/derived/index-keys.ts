import { contentType, type TypeName } from "../content-types/index.ts";
import type { Locale, Market } from "../locales.ts";
import type { StaffLanguage } from "../messages.ts";

/** The keys of the item index. Under each, items stand in the order of a value. */
export const INDEX = {
  /** Every item of a type, by its title in one of the back office's languages. */
  title: (type: TypeName, language: StaffLanguage) =>
    contentType(type).widget.fields[contentType(type).title ?? ""]?.kind === "translated"
      ? `${type}:title:${language}`
      : `${type}:title`,
  /** Every item of a type, by a column of its list. */
  sorted: (type: TypeName, column: string) => `${type}:sorted:${column}`,
  /** An item once for each value of a column that is a filter. */
  filter: (type: TypeName, column: string) => `${type}:filter:${column}`,
  /** An item once for each value that it declares unique. */
  claim: (type: TypeName) => `${type}:claim`,
  /** An item under each of its own and former addresses. */
  name: (type: TypeName) => `${type}:name`,
  /** What is kept out of search engines. */
  unlisted: "unlisted",
  /** An item under each address that it had on an earlier site, as `redirectKey` spells it. */
  oldAddress: (locale: Locale) => `old:${locale}`,
  /** An article under the tags that it has in any locale. */
  tag: "tag",
  /** An item under each link that it holds, as `indexedLink` spells it. */
  link: "link",
  /** What a type's own `index` names. */
  declared: (type: TypeName, name: string) => `${type}:${name}`,
  /** The stories of a list that a market has. */
  listed: (list: string, market: Market) => `listed:${list}:${market}`,
  /** The stories that a market has, by the item that they stand within. */
  within: (type: TypeName, market: Market) => `${type}:within:${market}`,
  /** What a locale has stale or lacks, as `stale` or `missing`. */
  translation: (locale: Locale) => `translation:${locale}`,
  /** A product whose directions a locale hides, since their translation is outdated. */
  outdated: (locale: Locale) => `outdated:${locale}`,
  /** An item under each sentence that it has a translation of. */
  sentence: "sentence",
  /** What still holds something of the demo, by the name of a leftover. */
  leftover: "leftover",
};
