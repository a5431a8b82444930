import { isLocale, languageOf, LANGUAGES, type Locale, mainLocaleOf } from "offizin";
import type { OldSite } from "./old-site.ts";
import { metaOf, type Post, termsOf } from "./posts.ts";

// WordPress has one language. Each plugin that adds more tells them in its own way.

const NAMES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** As in /it/raccolto/, ?lang=it or it.example.com. */
function languageInAddress({ address, parents }: OldSite, post: Post): string | undefined {
  const url = URL.parse(post.link);
  if (!url) return undefined;
  const [first, next] = url.pathname.slice(address.pathname.replace(/\/?$/, "/").length).split("/");
  const isBelowPage =
    post.type === "page" && Number(post.parent) > 0 && url.pathname.split("/").filter(Boolean).length < 3;
  const candidates = [
    url.searchParams.get("lang"),
    (next || url.search) &&
    !isBelowPage &&
    !termsOf(post, "category").some(({ slug }) => slug === first) &&
    !parents.has(first ?? "")
      ? first
      : undefined,
    url.host === address.host ? undefined : url.host.split(".")[0],
  ];
  return candidates.find(
    (code): code is string => /^[a-z]{2}([-_][a-z]{2})?$/i.test(code ?? "") && !!NAMES.of(code?.slice(0, 2) ?? ""),
  );
}

/** A code such as `it` or `de_AT`, if the export tells one: by qTranslate, Polylang, WPML or the address. */
export function languageCodeOf(site: OldSite, post: Post): string | undefined {
  const [term] = termsOf(post, "language");
  return (
    post.part ??
    (term && (site.languages.get(term.slug) || term.slug)) ??
    (metaOf(post, "_wpml_import_language_code") || metaOf(post, "_icl_lang_code") || languageInAddress(site, post))
  );
}

/** What the translations of one post have in common. */
export const translationGroupOf = (post: Post): string =>
  termsOf(post, "post_translations")[0]?.slug ??
  (metaOf(post, "_wpml_import_translation_group").replace(/^./, "wpml $&") ||
    metaOf(post, "_icl_lang_duplicate_of") ||
    post.id);

/** Nothing for a language that this site lacks. `all` are the export's codes: its only German is the importing locale's. */
export function localeOfCode(code: string, all: string[], importing: Locale): Locale | undefined {
  const language = LANGUAGES.find((one) => one === code.slice(0, 2).toLowerCase());
  if (!language) return undefined;
  const isOnlyOne = all.filter((one) => one.slice(0, 2) === code.slice(0, 2)).length < 2;
  if (isOnlyOne) return language === languageOf(importing) ? importing : mainLocaleOf(language);
  const named = `${language}-${code.slice(3, 5).toUpperCase()}`;
  return isLocale(named) ? named : mainLocaleOf(language);
}
