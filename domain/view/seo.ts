import type { SeoValues } from "../content/public-fields.ts";
import { languageOf, sourceOf, type Translated } from "../locales.ts";
import { plainText, validText } from "../rich-text/plain-text.ts";
import { pictureOf } from "./media.ts";
import type { ViewInput } from "./snapshot.ts";

/** What search engines and link previews are told of a page. */
export interface SeoView {
  title: string;
  description: string;
  image?: string | undefined;
  isHidden?: boolean | undefined;
}

/** Only what an editor has set. A text in another language yields to what the page says in its own. */
export function viewSeo(input: ViewInput, { title, description, image, hidden }: SeoValues): Partial<SeoView> {
  const inOwnLanguage = (texts: Translated) => {
    const source = sourceOf(texts, input.locale);
    return source && languageOf(source) === languageOf(input.locale) && texts[source];
  };
  const values = {
    title: inOwnLanguage(title),
    description: inOwnLanguage(description),
    image: pictureOf(input, image)?.src,
    isHidden: hidden,
  };
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value));
}

/** schema.org's `FAQPage`, unless there is no answered question. Both are HTML. */
export function faqData(faq: { question: string; answer: string }[]): object[] {
  const mainEntity = faq
    .filter(({ question, answer }) => question && answer)
    .map(({ question, answer }) => ({
      "@type": "Question",
      name: plainText(question).trim(),
      acceptedAnswer: { "@type": "Answer", text: validText(answer) },
    }));
  return mainEntity.length > 0 ? [{ "@type": "FAQPage", mainEntity }] : [];
}
