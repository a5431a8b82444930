import { localiseLink } from "#domain/addresses/links.ts";
import type { Locale } from "#domain/locales.ts";
import { srcSetOf } from "#domain/pictures.ts";
import { useRootData } from "../routing/root-data.ts";

const BLOCK_TAG = String.raw`<\/?(?:p|h\d|ul|ol|li|blockquote|table|thead|tbody|tr|td|th|hr)\b[^>]*>`;
const AROUND_BLOCKS = new RegExp(String.raw`(?:\r?\n\s*)?(${BLOCK_TAG})(?:\s*\n)?`, "g");

/** A newline in a text is a line break, except where it only sets tags apart. */
export const withLineBreaks = (html: string): string =>
  html.replace(AROUND_BLOCKS, "$1").replace(/\r?\n(?![^<]*>)/g, "<br>");

/** Stored HTML as a page shows it. It was sanitised when it was saved. */
export function displayed(html: string, locale: Locale): string {
  return withLineBreaks(html)
    .replace(/<a href="([^"]*)"/g, (_, link: string) => `<a href="${localiseLink(link, locale)}"`)
    .replace(
      /<img src="\/media\/([a-z0-9]+)\/1024\.webp"([^>]*?width="(\d+)")/g,
      (tag, id: string, __, width: string) =>
        `${tag} srcset="${srcSetOf(id, Number(width))}" sizes="(min-width: 44rem) 42rem, 100vw" loading="lazy"`,
    )
    .replaceAll("<table>", '<div class="scrolls" tabindex="0"><table>')
    .replaceAll("</table>", "</table></div>");
}

/** For a heading or a label, where paragraphs become lines. */
export function inlined(html: string): string {
  return html.replace(/<\/(p|h\d|li)>(?=\s*<(p|h\d|li)\b)/g, "<br>").replace(new RegExp(BLOCK_TAG, "g"), "");
}

export function Prose({
  text,
  lang,
  className = "",
  "data-shows": shows,
}: {
  text: string;
  lang?: string | undefined;
  className?: string;
  "data-shows"?: string | undefined;
}) {
  const { locale } = useRootData();
  return (
    <div
      className={`prose ${className}`}
      lang={lang}
      data-shows={shows}
      dangerouslySetInnerHTML={{ __html: displayed(text, locale) }}
    />
  );
}
