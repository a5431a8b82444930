import { z } from "zod";
import { contentType, type ItemKey } from "#domain/content-types/index.ts";
import { fieldLabels } from "#domain/content/field-labels.ts";
import type { Widget } from "#domain/content/fields.ts";
import { valueAt } from "#domain/content/walk.ts";
import { AppError, found, notFound } from "#domain/errors.ts";
import type { Locale } from "#domain/locales.ts";
import { withTranslations } from "#domain/translation/changes.ts";
import { isAddress, isTranslatedAsItem, translatedFields } from "#domain/translation/fields.ts";
import type { Pair } from "#domain/translation/memory.ts";
import { isShownIn } from "#domain/translation/shown.ts";
import { sourceFor } from "#domain/translation/source.ts";
import { stateOf, type TranslationState } from "#domain/translation/staleness.ts";
import { validate } from "#domain/validation.ts";
import { translatorFor } from "#messages/index.ts";
import { historyOf, revisionsByKey } from "#worker/platform/content/items.ts";
import { loadItem } from "#worker/platform/content/loaded.ts";
import { titleFor } from "../content/titles.ts";
import { write } from "../content/write.ts";
import type { AppContext } from "../context.ts";
import { loadTranslationMemory } from "./memory.ts";
import { marketView, requireTranslator, type Translatable, translatable } from "./scope.ts";
import { textPairs } from "./texts.ts";
import { type WaitingTranslation, waitingTranslations } from "./waiting.ts";

// One item in one locale, field by field. This is all of it that a reviewer gets to see and change.

export interface FieldToTranslate {
  name: string;
  label: string;
  widget: Widget;
  state: TranslationState;
  text: string;
  source: string;
  from: Locale | undefined;
  /** For a stale one: the source as it was before it changed, if that is not long ago. */
  sourceThen: string | undefined;
  proposals: Pair[];
  isShown: boolean;
  waiting: WaitingTranslation | undefined;
}

const REVISIONS_SEARCHED = 8;

async function find(context: AppContext, key: ItemKey, locale: Locale): Promise<Translatable> {
  requireTranslator(context, locale);
  if (!isTranslatedAsItem(key.type)) throw notFound();
  const item = translatable(found(await loadItem(context.env, key, context.release)), context.release);
  if (!item) throw new AppError("conflict", "errors.notTranslatableNow");
  return item;
}

async function earlierValues({ env }: AppContext, item: Translatable) {
  const numbers = (item.stale.length > 0 ? await historyOf(env, item) : []).filter(
    ({ number }) => number < item.revision,
  );
  const wanted = numbers.slice(0, REVISIONS_SEARCHED).map(({ number }): [string, number] => [item.id, number]);
  return (await revisionsByKey(env, item.type, wanted)).toReversed();
}

export async function open(context: AppContext, key: ItemKey, locale: Locale) {
  const item = await find(context, key, locale);
  const declaration = contentType(key.type);
  const all = translatedFields(item).map((field) => {
    const { from, source } = sourceFor(field, locale);
    const shared = field.name === "slug" ? declaration.address?.(item.id, item.data).split("/").at(-1) : undefined;
    return {
      field,
      from,
      source: source || (shared ?? ""),
      isHtml: field.widget.kind === "html",
      state: stateOf(field, locale, item.stale),
    };
  });
  const unfinished = all.filter(({ state }) => state !== "current");
  const [view, waitingFor, earlier, proposed] = await Promise.all([
    marketView(context, locale),
    waitingTranslations(context, locale, [key]),
    earlierValues(context, item),
    (unfinished.length > 0 ? textPairs(context, locale) : Promise.resolve([])).then((texts) =>
      loadTranslationMemory(context, locale, texts, unfinished),
    ),
  ]);
  const labels = fieldLabels(declaration.widget, item.data, translatorFor(context.locale));

  const fields = all
    .filter(({ field, source }) => source || field.texts[locale] || (isAddress(field) && field.name !== "slug"))
    .map((one): FieldToTranslate => {
      const { field, from, source, state } = one;
      const text = field.texts[locale] ?? "";
      const before = earlier
        .map(({ data }) => ({ texts: (valueAt(data, field.path) ?? {}) as typeof field.texts }))
        .flatMap((then) => (then.texts[locale] === text ? [sourceFor(then, locale).source] : []));
      return {
        name: field.name,
        label: labels.get(field.name) ?? "",
        widget: field.widget,
        state,
        text,
        source,
        from,
        sourceThen: state === "stale" ? before.findLast((then) => then !== source) : undefined,
        proposals: state === "current" ? [] : proposed(one),
        isShown: isShownIn(view, item, field),
        waiting: waitingFor({ ...key, field: field.name, source, text }),
      };
    });
  return { title: titleFor(context, item), fields };
}

const edits = z
  .array(z.object({ name: z.string(), text: z.string(), seenSource: z.string(), seenText: z.string() }))
  .max(1000);

/** Saves or confirms some fields. Each names the source and the translation that its writer saw, so that neither has changed unseen. */
export async function save(
  context: AppContext,
  key: ItemKey,
  locale: Locale,
  given: unknown,
  reason: string,
): Promise<void> {
  const item = await find(context, key, locale);
  const fields = new Map(translatedFields(item).map((field) => [field.name, field]));
  const texts = validate(edits, given).map(({ name, text, seenSource, seenText }) => {
    const field = fields.get(name);
    const isSameSource = field && (isAddress(field) || sourceFor(field, locale).source === seenSource);
    if (!isSameSource || ![seenText, text].includes(field.texts[locale] ?? ""))
      throw new AppError("conflict", "errors.translationOvertaken");
    return [name, text] as const;
  });
  const data = withTranslations(item, item.stale, locale, new Map(texts));
  await write(
    { ...context, release: item.isScheduled ? undefined : context.release },
    { ...key, ...item.step, data, reason },
  );
}

/** For a page's text, whose editor has its source at hand. */
export async function proposalsFor(context: AppContext, locale: Locale, source: string): Promise<Pair[]> {
  requireTranslator(context, locale);
  const wanted = { source, isHtml: true };
  return (await loadTranslationMemory(context, locale, await textPairs(context, locale), [wanted]))(wanted);
}
