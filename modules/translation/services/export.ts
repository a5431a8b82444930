import { sql } from "drizzle-orm";
import {
  DEFAULT_LOCALE,
  fieldLabels,
  found,
  type ItemKey,
  LIMITS,
  type Locale,
  type MarketView,
  plainText,
  segmented,
  typed,
  withCodesOf,
  wordsOfPieces,
} from "offizin";
import {
  type AppContext,
  type ExchangedField,
  fieldsOfItem,
  fieldsOfText,
  isShownIn,
  keyOfText,
  knownRevisions,
  marketView,
  openTexts,
  placeOf,
  readVersion,
  loadTranslationMemory,
  requireTarget,
  rowsOf,
  siteLink,
  textPairs,
  textStream,
  titleFor,
  translatorFor,
  usedInMarket,
  waitingRelease,
  waitingTranslations,
  WORKBOOK_TYPE,
} from "offizin/server";
import { contentType, siteAddress } from "offizin/view";
import { type Job, siteMark, stampOf, type Unit, unitId } from "./exchange.ts";
import { itemsToTranslate } from "./tasks.ts";
import { writeWorkbook } from "./workbook.ts";
import { writeXliff, XLIFF_TYPE } from "./xliff.ts";

/** A file must fit the import once it is translated. What is left comes with the next. */
const MOST = { units: LIMITS.importRows / 2, characters: 1_500_000, items: 500 };
const ITEMS_A_READ = 40;

const t = translatorFor("en-EN");

function unitsOf(
  { type, id, field, kind, source, from = DEFAULT_LOCALE, text }: ExchangedField,
  place: string,
): Unit[] {
  const { segments } = segmented(source, kind === "html");
  const before = segmented(text, kind === "html").segments;
  return segments.map((segment, index) => {
    const earlier = before.length === segments.length ? before[index] : undefined;
    const notes = [
      ...(kind === "address" ? ["The last part of a web address: a few words, joined by hyphens."] : []),
      ...(text && !earlier && index === 0
        ? [`The earlier translation of the whole text: ${plainText(text).slice(0, 20_000)}`]
        : []),
    ];
    return {
      id: unitId({ type, id, field, part: index + 1, sourceStamp: stampOf(source), targetStamp: stampOf(text) }),
      place: segments.length > 1 ? `${place} (${index + 1}/${segments.length})` : place,
      source: segment.pieces,
      from,
      earlier: earlier && withCodesOf(segment, earlier),
      notes,
      proposals: [],
    };
  });
}

async function* unitsOfItems(context: AppContext, view: MarketView): AsyncGenerator<Unit[]> {
  const { env, release } = context;
  const { locale } = view.site;
  const all = await rowsOf<ItemKey & { number: number }>(
    env,
    sql`select entry.type, entry.id, entry.revision as number from ${itemsToTranslate(locale, release)} order by entry.value desc, entry.type, entry.id`,
  );
  const keys = await usedInMarket(context, view, all);
  for (let start = 0; start < keys.length; start += ITEMS_A_READ) {
    const some = keys.slice(start, start + ITEMS_A_READ);
    const [revisions, waitingFor] = await Promise.all([
      knownRevisions(env, some),
      waitingTranslations(context, locale, some),
    ]);
    for (const { number, stale, ...stored } of revisions) {
      const item = { ...stored, revision: number, stale: stale ?? [] };
      const { label, widget } = contentType(item.type);
      const labels = fieldLabels(widget, item.data, t);
      const address = siteAddress(item, item.data, locale);
      const where = (field: string) =>
        `${t(label)}: ${titleFor({ ...context, locale: DEFAULT_LOCALE }, item)} › ${labels.get(field)}${address ? ` – ${siteLink(context, address)}` : ""}`;
      const open = fieldsOfItem(item, locale).filter(
        (field) => field.state !== "current" && isShownIn(view, item, field.of) && !waitingFor(field),
      );
      // An address is asked for with its title, and not again while that waits.
      if (open.some(({ kind }) => kind !== "address"))
        yield open.flatMap((field) => unitsOf(field, where(field.field)));
    }
  }
}

async function jobFor(context: AppContext, locale: Locale): Promise<Job> {
  await readVersion(context.env);
  const [view, texts, mark] = await Promise.all([
    marketView(context, locale),
    textPairs(context, locale),
    siteMark(context.env),
  ]);
  const unfinished = await openTexts(context, texts);
  const waitingFor = await waitingTranslations(context, locale, unfinished.map(keyOfText));
  const ofTexts = unfinished
    .filter(({ frontendId }) => Object.hasOwn(view.site.texts, frontendId))
    .map((pair) => {
      const { title, href } = placeOf(pair, locale, t);
      const open = fieldsOfText(pair).filter((field) => field.state !== "current" && !waitingFor(field));
      return open.flatMap((field) =>
        unitsOf(field, `${title}${field.field === "content" ? "" : ` › ${field.field}`} – ${siteLink(context, href)}`),
      );
    });

  const units: Unit[] = [];
  const notes = [
    "Keep each numbered code, such as {1}…{/1} or <g>, around the words that it belongs to. Translate all paragraphs of a text, or none.",
  ];
  let [characters, items] = [0, 0];
  async function* all() {
    yield* ofTexts;
    yield* unitsOfItems(context, view);
  }
  for await (const some of all()) {
    if (some.length === 0) continue;
    if (
      units.length >= MOST.units ||
      characters >= MOST.characters ||
      (!some[0]?.id.startsWith("text:") && ++items > MOST.items)
    ) {
      notes.push("There is more to translate. It comes with the next export, once this one is imported and published.");
      break;
    }
    units.push(...some);
    characters += some.reduce((sum, { source, earlier = [] }) => sum + typed([...source, ...earlier]).length, 0);
  }

  const sourceOf = ({ source }: Unit) => ({ source: wordsOfPieces(source), isHtml: false });
  const proposed = await loadTranslationMemory(context, locale, texts, units.map(sourceOf));
  const origin = [mark, context.release ?? []].flat().join("/");
  return { locale, origin, notes, units: units.map((unit) => ({ ...unit, proposals: proposed(sourceOf(unit)) })) };
}

/** What a locale lacks or has stale, of the site or of the context's release, as far as its market may show it. */
export async function exportJob(context: AppContext, locale: Locale, format: "xliff12" | "xlsx"): Promise<Response> {
  requireTarget(context, locale);
  if (context.release) found(await waitingRelease(context, context.release));
  const job = await jobFor(context, locale);
  const [type, extension, body] =
    format === "xlsx"
      ? [WORKBOOK_TYPE, "xlsx", await textStream(writeWorkbook(job))]
      : [`${XLIFF_TYPE}; charset=utf-8`, "xlf", writeXliff(job)];
  return new Response(body, {
    headers: {
      "content-type": type,
      "content-disposition": `attachment; filename="translations-${locale}.${extension}"`,
    },
  });
}
