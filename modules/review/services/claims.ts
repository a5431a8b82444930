import { and, desc, eq, getTableColumns, isNull, sql, type SQL } from "drizzle-orm";
import {
  AppError,
  can,
  countLimit,
  invalid,
  type ItemKey,
  type ListQuery,
  type Locale,
  offsetOf,
  PAGE_SIZE,
  requirePermission,
  textId,
  tokensOf,
  unique,
  validate,
} from "offizin";
import {
  type AppContext,
  atomically,
  authorOf,
  containsWords,
  countUpTo,
  database,
  digest,
  placesOf,
  randomId,
  requireThat,
  type RevisionChoice,
} from "offizin/server";
import { keyOf, Snapshot } from "offizin/view";
import { z } from "zod";
import { type Mark, follow, inTranslation, isSameWording } from "../domain/marks.ts";
import { contentOf, isOfItems, markOf } from "./marking.ts";
import { claims } from "./schema.ts";

const published = (type: string, id: SQL, value: SQL) =>
  sql`(select ${value} from items as owner cross join summaries as summary on (summary.type, summary.id, summary.revision) = (owner.type, owner.id, owner.published)
    where owner.type = ${type} and owner.id = ${id})`;

/** What a claim is checked against: the source's date, its reference and the bytes of its file. Null while it is not published. */
const stateOfSource = (id: SQL) =>
  sql`(select json_array(own.data ->> 'date', own.data ->> 'reference', ${published("media", sql`substr(own.data ->> 'file', 8)`, sql`summary.data ->> 'blob'`)})
    from items cross join summaries as own on (own.type, own.id, own.revision) = (items.type, items.id, items.published) where items.type = 'source' and items.id = ${id})`;

const IS_OUTDATED = sql`source_state is not ${stateOfSource(sql`claims.source`)}`;

const ofSource = (name: string) =>
  sql<string>`(select data ->> ${name} from items cross join summaries as own on (own.type, own.id, own.revision) = (items.type, items.id, coalesce(published, head))
    where items.type = 'source' and items.id = claims.source)`;

export function readClaims({ env }: AppContext, where: SQL | undefined, { limit = 500, offset = 0 } = {}) {
  const ofItsSource = {
    title: ofSource("title"),
    file: ofSource("file"),
    isOutdated: sql`${IS_OUTDATED}`.mapWith(Boolean),
  };
  return database(env)
    .select({ ...getTableColumns(claims), ...ofItsSource })
    .from(claims)
    .where(where)
    .orderBy(desc(claims.createdAt))
    .limit(limit)
    .offset(offset);
}

type Claim = Awaited<ReturnType<typeof readClaims>>[number];

/** With the sentence that each of some locales shows for it now. It has none if its own has gone. */
export function viewClaim(content: Snapshot, claim: Claim, locales: readonly Locale[]) {
  const { id, type, item, source, title, file, pages, isOutdated, quote } = claim;
  const place = follow(content, claim);
  const shown = locales.flatMap((locale) => {
    const text =
      place && (locale === claim.locale ? place.sentence.text : inTranslation(content, claim, place, locale));
    return text ? [{ locale, text }] : [];
  });
  const sentences = shown.filter(({ text }, index) => shown.findIndex((one) => one.text === text) === index);
  return {
    id,
    type,
    item,
    source,
    title,
    file,
    pages,
    isOutdated,
    quote,
    sentences,
    isReworded: Boolean(place && !isSameWording(place.sentence.text, quote)),
  };
}

export type ClaimView = ReturnType<typeof viewClaim>;

/** The claims in some items. */
export async function claimsIn(
  context: AppContext,
  keys: ItemKey[],
  choice: RevisionChoice,
  locales: readonly Locale[],
): Promise<ClaimView[]> {
  if (!can(context.viewer, "content:read") || keys.length === 0) return [];
  const all = await readClaims(context, and(isOfItems(keys), isNull(claims.endedAt)));
  const content = await contentOf(context, all, choice);
  return all.map((claim) =>
    viewClaim(content, claim, locales.length > 1 ? unique([claim.locale, ...locales]) : locales),
  );
}

const wordingOf = (quote: string) => digest(tokensOf(quote)).slice(0, 24);

/** The sources that the same sentence rests on elsewhere. */
export async function offeredSources(context: AppContext, quote: string) {
  requirePermission(context.viewer, "content:read");
  const same = await readClaims(context, and(eq(claims.wording, wordingOf(quote)), isNull(claims.endedAt)), {
    limit: 50,
  });
  return [
    ...new Map(
      same
        .filter(({ isOutdated }) => !isOutdated)
        .map(({ source, title, pages }) => [`${source} ${pages}`, { source, title, pages }]),
    ).values(),
  ];
}

const ending = ({ env }: AppContext, where: SQL | undefined) =>
  database(env)
    .update(claims)
    .set({ endedAt: Date.now() })
    .where(and(where, isNull(claims.endedAt)));

/** Takes the place of any claim of the same sentence on the same source. */
async function store(context: AppContext, mark: Mark, source: string, pages: string, replaced?: string): Promise<void> {
  const { env } = context;
  const { type, item, locale, field, quote } = mark;
  const wording = wordingOf(quote);
  const isSame = and(
    eq(claims.type, type),
    eq(claims.item, item),
    eq(claims.wording, wording),
    eq(claims.source, source),
  );
  const sourceState = stateOfSource(sql`${source}`);
  await atomically(env, [
    requireThat("errors.sourceNotPublished", sql`${sourceState} is not null`),
    ending(context, sql`(${isSame} or id = ${replaced ?? ""})`),
    database(env)
      .insert(claims)
      .values({
        id: randomId(),
        type,
        item,
        locale,
        field,
        quote,
        wording,
        source,
        pages,
        sourceState,
        author: authorOf(context),
        createdAt: Date.now(),
      }),
  ]);
}

const citation = z.object({ source: z.string().min(1).max(80), pages: z.string().trim().max(100) });

export async function addClaim(context: AppContext, input: unknown): Promise<void> {
  requirePermission(context.viewer, "claims:write");
  const { source, pages } = validate(citation, input);
  const mark = await markOf(context, input);
  if (!mark.field) throw invalid({ quote: "errors.notTheItemsWords" });
  await store(context, mark, source, pages);
}

export async function removeClaim(context: AppContext, id: string): Promise<void> {
  requirePermission(context.viewer, "claims:write");
  await ending(context, eq(claims.id, id));
}

/** Says that a sentence still holds by its source as that is now. */
export async function confirmClaim(context: AppContext, id: string, pages: string): Promise<void> {
  requirePermission(context.viewer, "claims:write");
  const [claim] = await readClaims(context, and(eq(claims.id, id), isNull(claims.endedAt)));
  if (!claim) throw new AppError("conflict", "errors.changedMeanwhile");
  const now = follow(await contentOf(context, [claim], "published"), claim)?.sentence.text ?? claim.quote;
  await store(context, { ...claim, quote: now }, claim.source, validate(citation, { ...claim, pages }).pages, id);
}

export const OUTDATED_CLAIMS = sql`claims where ended_at is null and ${IS_OUTDATED}`;

/** The filters are `source`, and `state=outdated`. */
export async function listClaims(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "content:read");
  const { source, state } = query.filters;
  const where = and(
    isNull(claims.endedAt),
    source ? eq(claims.source, source) : undefined,
    state === "outdated" ? IS_OUTDATED : undefined,
    containsWords(sql`lower(quote)`, query.q.toLowerCase()),
  );
  const [page, total] = await Promise.all([
    readClaims(context, where, { limit: PAGE_SIZE, offset: offsetOf(query) }),
    countUpTo(context.env, sql`select 1 from claims where ${where}`, countLimit(query)),
  ]);
  const keyOfClaim = ({ type, item, locale }: Claim) => ({ type, id: type === "text" ? textId(item, locale) : item });
  const [content, places] = await Promise.all([
    contentOf(context, page, "published"),
    placesOf(context, page.map(keyOfClaim)),
  ]);
  return {
    total,
    rows: page.map((claim) => ({
      ...viewClaim(content, claim, [claim.locale]),
      place: places.get(keyOf(keyOfClaim(claim))),
    })),
  };
}
