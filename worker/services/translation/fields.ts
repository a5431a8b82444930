import { contentType, type ItemKey } from "#domain/content-types/index.ts";
import { isButton } from "#domain/content-types/text.ts";
import type { Locale } from "#domain/locales.ts";
import { isAddress, type TranslatedField, translatedFields } from "#domain/translation/fields.ts";
import { sourceFor } from "#domain/translation/source.ts";
import { stateOf, type TranslationState } from "#domain/translation/staleness.ts";
import type { Item } from "#domain/view/snapshot.ts";
import type { TextPair } from "./texts.ts";

/** A field as the exchange sees it, of an item or of a page's text. A text's `id` is its block's. */
export interface ExchangedField extends ItemKey {
  field: string;
  kind: "html" | "line" | "address";
  source: string;
  /** Of a page's text. */
  sourceRevision?: number | undefined;
  from: Locale | undefined;
  text: string;
  state: TranslationState;
}

export function fieldsOfText({ frontendId: id, state, own, source, sourceThen }: TextPair): ExchangedField[] {
  // A button's description is its link.
  const names = isButton(id) ? (["content"] as const) : (["content", "title", "description"] as const);
  return names.map((field) => {
    const [text = "", words = ""] = [own?.data[field], source?.data[field]];
    const isUnchanged = state === "current" || (text && sourceThen?.[field] === words);
    const kind = field === "content" ? "html" : "line";
    return {
      type: "text",
      id,
      field,
      kind,
      source: words,
      sourceRevision: source?.revision,
      from: source?.data.language,
      text,
      state: isUnchanged ? "current" : text ? "stale" : "missing",
    };
  });
}

/** An own address is asked for together with the title, and translated from the one that the locale has so far. */
export function fieldsOfItem(
  item: Item & { stale: string[] },
  locale: Locale,
): (ExchangedField & { of: TranslatedField })[] {
  const { type, id, data, stale } = item;
  const declaration = contentType(type);
  const fields = translatedFields(item);
  const title = fields.find(({ name }) => name === declaration.title);
  const titleSource = title && stateOf(title, locale, stale) === "missing" ? sourceFor(title, locale).from : undefined;
  return fields.map((of) => {
    const { from, source } = sourceFor(of, locale);
    const common = { type, id, of, field: of.name, text: of.texts[locale] ?? "" };
    if (!isAddress(of))
      return {
        ...common,
        kind: of.widget.kind === "html" ? "html" : "line",
        from,
        source,
        state: stateOf(of, locale, stale),
      };
    const address = source || (declaration.address?.(id, data).split("/").at(-1) ?? "");
    return {
      ...common,
      kind: "address",
      from: titleSource,
      source: address,
      state: titleSource && !common.text ? "missing" : "current",
    };
  });
}
