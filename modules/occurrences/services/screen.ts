import { sql } from "drizzle-orm";
import {
  fieldLabels,
  found,
  invalid,
  msg,
  Phrase,
  requirePermission,
  valueAt,
  type Viewer,
  type WrittenPassage,
} from "offizin";
import {
  type AppContext,
  editIntoRelease,
  type Env,
  jsonList,
  knownRevisions,
  mayWrite,
  placesOf,
  rowsOf,
  translatorFor,
} from "offizin/server";
import { contentType, keyOf, passagesIn, withReplaced } from "offizin/view";
import { excerptsOf } from "../domain/excerpts.ts";
import { type Hit, PDF_TEXT, type Search, findOccurrences, hitsFor } from "./search.ts";

/** An address is changed in its own field, which leaves a redirect, and a safety notice would change at once. */
const isReplaceable = (viewer: Viewer, hit: Pick<Hit, "type" | "id" | "state">, passage: WrittenPassage | undefined) =>
  hit.state === "live" &&
  passage !== undefined &&
  passage.kind !== "address" &&
  mayWrite(viewer, hit) &&
  !contentType(hit.type).urgent;

export const textsOfDocuments = async (env: Env, blobs: string[]): Promise<Map<string, string>> =>
  new Map(
    (
      await rowsOf<{ blob: string; text: string }>(
        env,
        sql`select blob, text from document_texts where blob in ${jsonList(blobs)}`,
      )
    ).map(({ blob, text }) => [blob, text]),
  );

/** One page of hits, each with its name, its place and its words. */
export async function describeOccurrences(context: AppContext, search: Search) {
  const { env, viewer, locale } = context;
  const { hits, ...rest } = await findOccurrences(context, search);
  const wanted = new Map(
    hits.map(({ type, id, revision }) => [`${type}/${id} ${revision}`, { type, id, number: revision }]),
  );
  const [revisions, places] = await Promise.all([knownRevisions(env, [...wanted.values()]), placesOf(context, hits)]);
  const revisionOf = (hit: Hit) => revisions.find((one) => keyOf(one) === keyOf(hit) && one.number === hit.revision);
  const blobOf = (hit: Hit) =>
    hit.type === "media" && hit.path === PDF_TEXT ? [valueAt(revisionOf(hit)?.data, ["blob"]) as string] : [];
  const [phrase, t] = [new Phrase(search.q), translatorFor(locale)];
  const rows = [];
  // One at a time, since a PDF's text is long.
  for (const hit of hits) {
    const item = revisionOf(hit);
    const [blob] = blobOf(hit);
    const passage = item && passagesIn(item).find(({ path }) => path === hit.path);
    const text = blob ? (await textsOfDocuments(env, [blob])).get(blob) : passage?.text;
    const excerpts = excerptsOf(text ?? "", phrase);
    rows.push({
      key: `${keyOf(hit)} ${hit.path}`,
      state: hit.state,
      kind: t(contentType(hit.type).label),
      ...places.get(keyOf(hit)),
      label: blob
        ? t("office.occurrences.pdfText")
        : (fieldLabels(contentType(hit.type).widget, item?.data, t).get(hit.path) ?? t("fields.address")),
      excerpts: passage?.kind === "address" ? excerpts.slice(0, 1) : excerpts.slice(0, 50),
      isReplaceable: isReplaceable(viewer, hit, passage),
    });
  }
  return { ...rest, rows };
}

/** They go into one write. */
const MOST_REPLACED = 1000;

/** Replaces a phrase in some live fields, named as `type/id path`, or else in all. Tells the new release, if anything has changed. */
export async function replaceOccurrences(
  context: AppContext,
  search: Search,
  replacement: string,
  chosen: string[] | "all",
): Promise<string | undefined> {
  const { env, viewer, locale } = context;
  requirePermission(viewer, "content:write");
  const isChosen = chosen === "all" ? sql`true` : sql`type || '/' || id || ' ' || path in ${jsonList(chosen)}`;
  const hits = await rowsOf<Hit>(
    env,
    sql`select * from (${await hitsFor(context, search)}) where state = 'live' and ${isChosen} limit ${MOST_REPLACED + 1}`,
  );
  if (hits.length > MOST_REPLACED) throw invalid({ with: msg("errors.tooManyToReplace", { most: MOST_REPLACED }) });
  const byItem = Map.groupBy(hits, keyOf);
  const phrase = new Phrase(search.q);
  const name = translatorFor(locale)("office.occurrences.releaseName", { phrase: search.q });
  const keys = [...byItem.values()].map(([first]) => ({ type: found(first).type, id: found(first).id }));
  return editIntoRelease(context, name, keys, (data, key) =>
    passagesIn({ ...key, data })
      .filter((passage) =>
        byItem.get(keyOf(key))?.some((hit) => hit.path === passage.path && isReplaceable(viewer, hit, passage)),
      )
      .reduce((edited, passage) => withReplaced(edited, passage, phrase.spansIn(passage.text), replacement), data),
  );
}
