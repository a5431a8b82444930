import {
  AppError,
  blockOfText,
  dayOf,
  editableLocales,
  fallbackChain,
  fieldLabels,
  isButton,
  type ItemKey,
  type Locale,
  type Message,
  msg,
  type Path,
  requirePermission,
  textId,
  type Translator,
  unique,
} from "offizin";
import {
  type AppContext,
  approvalsNeeded,
  authorOf,
  type Change,
  checkSoon,
  comment,
  create,
  type ExchangedField,
  fieldsOfItem,
  fieldsOfText,
  isOwnImport,
  isShownIn,
  lastChanges,
  loadItems,
  marketView,
  placeOf,
  planChanges,
  requireTarget,
  startOf,
  statesByKey,
  type TextPair,
  textPairs,
  titleFor,
  translatable,
  waitingRelease,
  waitingTranslations,
  writeAll,
} from "offizin/server";
import { contentType, isTranslatedAsItem, keyOf, withTranslations } from "offizin/view";
import { stampOf } from "./exchange.ts";
import { judge, type FieldResult } from "./judging.ts";
import { type NamedUnit, readReturned, refuseUnknown } from "./returned-file.ts";

/** An item or a page's text that a file names. */
interface Target {
  fields: (ExchangedField & { place: string; isShown: boolean })[];
  isScheduled?: boolean;
  /** Where a field's translation is stored. */
  placeOf(field: string): ItemKey & { revision: number; path: Path };
  changeWith(texts: Map<string, string>): Change;
}

function textTarget(pair: TextPair, locale: Locale, place: string): Target {
  const { frontendId, own, source } = pair;
  const fields = fieldsOfText(pair).map((field) => ({
    ...field,
    isShown: true,
    place: field.field === "content" ? place : `${place} › ${field.field}`,
  }));
  return {
    fields,
    placeOf: (field) => ({ type: "text", id: textId(frontendId, locale), revision: own?.revision ?? 0, path: [field] }),
    changeWith(texts) {
      const inherited = source &&
        isButton(frontendId) && { description: source.data.description, arrow: source.data.arrow };
      // The text is current once none of its fields is left stale.
      const isWhole = source && fields.every(({ field, state }) => state !== "stale" || texts.has(field));
      const made = isWhole ? { source: { language: source.data.language, revision: source.revision } } : {};
      const data = { frontendId, language: locale, ...(own?.data ?? inherited), ...Object.fromEntries(texts), ...made };
      return { type: "text", id: textId(frontendId, locale), action: "publish", data, revision: own?.revision };
    },
  };
}

/** By `type/id`. An item that is known but no longer shows has no fields. */
async function targetsOf(
  context: AppContext,
  locale: Locale,
  keys: ItemKey[],
  t: Translator,
): Promise<Map<string, Target | undefined>> {
  const { env, release } = context;
  const items = keys.filter(({ type }) => isTranslatedAsItem(type));
  const sources = keys.flatMap(({ type, id }) =>
    type === "text" ? fallbackChain(locale).map((one) => ({ type, id: textId(id, one) })) : [],
  );
  const [view, loaded, texts, known] = await Promise.all([
    marketView(context, locale),
    loadItems(env, items, release),
    sources.length > 0 ? textPairs(context, locale) : [],
    statesByKey(env, sources),
  ]);
  const targets = new Map<string, Target | undefined>(known.map(({ id }) => [`text/${blockOfText(id)}`, undefined]));
  for (const pair of texts)
    targets.set(`text/${pair.frontendId}`, textTarget(pair, locale, placeOf(pair, context.locale, t).title));
  for (const [key, stored] of loaded) {
    const item = translatable(stored, release);
    const { label, widget } = contentType(stored.type);
    const labels = fieldLabels(widget, item?.data, t);
    const place = (field: string) => `${t(label)}: ${titleFor(context, stored)} › ${labels.get(field)}`;
    targets.set(
      key,
      item && {
        isScheduled: item.isScheduled,
        placeOf: (field) => ({
          type: item.type,
          id: item.id,
          revision: startOf(stored, release).revision,
          path: [...field.split("."), locale],
        }),
        fields: fieldsOfItem(item, locale).map((field) => ({
          ...field,
          place: place(field.field),
          isShown: isShownIn(view, item, field.of),
        })),
        changeWith: (given) => ({
          type: item.type,
          id: item.id,
          ...item.step,
          data: withTranslations(item, item.stale, locale, given),
        }),
      },
    );
  }
  return targets;
}

interface Taken {
  target: Target;
  results: Map<string, FieldResult>;
}

const changeOf = ({ target, results }: Taken): Change => ({
  ...target.changeWith(new Map([...results].map(([field, { after }]) => [field, after]))),
  origin: "import",
  importedFrom: 0,
});

/** Leaves out each field that the write path would refuse. The wording check's findings are left to the release, where there is one. */
async function withoutRefused(context: AppContext, all: Taken[], locale: Locale): Promise<Taken[]> {
  const taken = all.filter(({ results }) => results.size > 0);
  const plans = taken.length > 0 ? await planChanges(context, taken.map(changeOf)) : [];
  let isChanged = false;
  for (const [index, { target, results }] of taken.entries()) {
    const { reason: _, ...found } = plans[index]?.problems ?? {};
    const problems = Object.entries(found).filter(([, problem]) => target.isScheduled || !isFinding(problem));
    const own = problems.filter(([path]) => results.has(path.replace(`.${locale}`, "")));
    const refused =
      own.length > 0
        ? own
        : problems.slice(0, 1).flatMap(([, problem]) => [...results.keys()].map((field) => [field, problem] as const));
    for (const [path, note] of refused) {
      const field = path.replace(`.${locale}`, "");
      Object.assign(results.get(field) ?? {}, { outcome: "refused", note });
      isChanged = results.delete(field) || isChanged;
    }
  }
  return isChanged ? withoutRefused(context, taken, locale) : taken;
}

const isFinding = (problem: Message) =>
  typeof problem === "object" && "id" in problem && problem.id === "errors.finding";

/** What becomes of the items that wait for a time of their own. An approval was for the item as it stood. */
async function noteOnSchedule(context: AppContext, scheduled: Taken[]): Promise<Message | undefined> {
  if (scheduled.length === 0) return undefined;
  const plans = await planChanges(context, scheduled.map(changeOf));
  const markets = await approvalsNeeded(context.env, plans, []);
  const titles = plans.map((plan) => titleFor(context, plan)).join(", ");
  return markets.length > 0
    ? msg("office.translations.needsApprovalAgain", { titles, markets: markets.join(", ") })
    : msg("office.translations.keepsSchedule", { titles });
}

/**
 * Tells what a file would change, field by field. With `apply` it takes all that can be taken: into the context's release,
 * or the one that the file was made from, or a new one.
 */
export async function importJob(
  asking: AppContext,
  bytes: Uint8Array,
  options: { apply: boolean; language?: Locale | undefined; confirmed: string[]; t: Translator },
): Promise<{ locale: Locale; results: FieldResult[]; schedule: Message | undefined; release: string | undefined }> {
  const { apply, language, confirmed, t } = options;
  requirePermission(asking.viewer, "texts:write");
  const { locale, units, ...file } = await readReturned(asking, bytes, language);
  if (!editableLocales(asking.viewer).includes(locale))
    throw new AppError("forbidden", msg("errors.forOtherLocale", { language: locale }));
  requireTarget(asking, locale);
  const context = {
    ...asking,
    receipt: {},
    release: asking.release ?? (await waitingRelease(asking, file.release))?.id,
  };
  const targets = await targetsOf(context, locale, units, t);
  const isField = ({ type, field }: NamedUnit) =>
    Object.hasOwn(contentType(type).widget.fields, field.split(".")[0] ?? "");
  const unknown = units.filter((unit) => !targets.has(keyOf(unit)) || !isField(unit));
  if (unknown.length > 0) throw refuseUnknown(unknown.map(({ unit }) => unit));

  const waitingFor = await waitingTranslations(context, locale, units);
  const named = [...Map.groupBy(units, (unit) => `${keyOf(unit)}/${unit.field}`).values()].flatMap(([unit]) => {
    const target = unit && targets.get(keyOf(unit));
    const field = target?.fields.find((one) => one.field === unit?.field);
    return unit && target && field ? [{ unit, target, field }] : [];
  });
  // A correction joins one's own earlier import where that still waits.
  const earlier = named.map(({ field }) => waitingFor(field)?.ownRelease).find(Boolean);
  if (earlier && !context.release) return importJob({ ...asking, release: earlier }, bytes, options);

  const overtaken = named.filter(({ unit, field }) => unit.targetStamp !== stampOf(field.text));
  const changes = await lastChanges(
    context.env,
    overtaken.map(({ target, field }) => target.placeOf(field.field)),
  );
  const ownImports = new Set(
    overtaken.filter((_, index) => isOwnImport(changes[index], authorOf(context))).map(({ field }) => field),
  );
  const results: FieldResult[] = [];
  const wanted = [...Map.groupBy(units, keyOf)].flatMap(([key, ofItem]): Taken[] => {
    const target = targets.get(key);
    const taken = new Map<string, FieldResult>();
    for (const [name, ofField] of Map.groupBy(ofItem, ({ field }) => field)) {
      const field = target?.fields.find((one) => one.field === name);
      const result = {
        ...judge(field, ofField, locale, field && waitingFor(field), {
          isOwnImport: !!field && ownImports.has(field),
          confirmed,
        }),
        units: ofField.map(({ unit }) => unit),
        place: field?.place ?? `${key} › ${name}`,
      };
      results.push(result);
      if (result.outcome === "taken") taken.set(name, result);
    }
    return target ? [{ target, results: taken }] : [];
  });

  // An item that waits for a time of its own keeps it. In the release it would be published too early.
  const { timed = [], others = [] } = Object.groupBy(wanted, ({ target }) => (target.isScheduled ? "timed" : "others"));
  const alone = { ...context, release: undefined };
  const [scheduled, reviewed] = [
    await withoutRefused(alone, timed, locale),
    await withoutRefused(context, others, locale),
  ];
  const schedule = await noteOnSchedule(alone, scheduled);
  if (!apply) return { locale, results, schedule, release: undefined };

  const name = t("office.translations.releaseName", { locale, day: dayOf(Date.now()) });
  const release =
    reviewed.length > 0 ? (context.release ?? (await create(context, { name, publishAt: null }))) : undefined;
  if (release) await writeAll({ ...context, release }, reviewed.map(changeOf));
  if (scheduled.length > 0) await writeAll(alone, scheduled.map(changeOf));
  const warnings = results.flatMap(({ outcome, note, place }) =>
    outcome === "taken" && note ? [`${place}: ${t(note)}`] : [],
  );
  if (release && warnings.length > 0) await comment(context, release, unique(warnings).join("\n").slice(0, 5000));
  checkSoon(context);
  return { locale, results, schedule, release };
}
