import { eq, sql } from "drizzle-orm";
import { unique } from "#domain/collections.ts";
import {
  type Data,
  type ItemKey,
  type TypeName,
  contentType,
  keyOf,
  ofType,
  readPermission,
} from "#domain/content-types/index.ts";
import { blockOfText, textId } from "#domain/content-types/text.ts";
import { describeBlock } from "#domain/content/block-names.ts";
import { differences, type FieldDifference } from "#domain/content/differences.ts";
import { fieldLabels } from "#domain/content/field-labels.ts";
import { ownTitle } from "#domain/content/screens.ts";
import { AppError, found } from "#domain/errors.ts";
import { fallbackChain, languageOf, type Locale, LOCALES, marketOf } from "#domain/locales.ts";
import type { Paged } from "#domain/paging.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { mediaIdOf } from "#domain/pictures.ts";
import { translationStates } from "#domain/translation/staleness.ts";
import { translatorFor } from "#messages/index.ts";
import { possiblePages } from "#worker/platform/content/changed-blocks.ts";
import { itemKeys, knownRevisions } from "#worker/platform/content/items.ts";
import { listedByKey } from "#worker/platform/content/listed.ts";
import { loadItem, loadItems } from "#worker/platform/content/loaded.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { IS_WAITING, type ReleaseChange } from "#worker/platform/content/releases.ts";
import { database, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { releaseChanges } from "#worker/platform/schema/releases.ts";
import { authorise, mayWrite } from "../content/planning.ts";
import { currentRevision, startOf, WITHDRAWN } from "../content/reconcile.ts";
import { type ItemLink, linkTo } from "../content/titles.ts";
import { changeIn } from "../content/versions.ts";
import { write } from "../content/write.ts";
import type { AppContext } from "../context.ts";

// A release's changes, as its screen shows them.

/** Each may bring two long texts. */
export const CHANGES_A_PAGE = 20;

export interface ChangeView extends ItemKey, ItemLink {
  action: ReleaseChange["action"];
  isNew: boolean;
  /** Missing where the viewer may not read the item. */
  differences?: FieldDifference[];
  /** What has changed since an approver last approved or rejected the release. Missing in a first round. */
  sinceReview?: FieldDifference[] | undefined;
  files: Record<string, Pick<Data<"media">, "fileName" | "kind">>;
  /** Each is the published value beside the release's. */
  conflicts: FieldDifference[];
  isWithdrawn: boolean;
  /** What a decision about a conflict names as seen. */
  base: number;
  problems: string[];
  /** Findings of the wording check, with the reason for publishing all the same. */
  note: string;
  untranslated: Locale[];
  mayWrite: boolean;
}

/** The active locales in another language that lack a text, or have one that the release leaves behind. */
async function untranslatedTexts({ env }: AppContext, release: string, changes: ReleaseChange[], active: Locale[]) {
  const blocks = changes
    .filter(({ type, action }) => type === "text" && action === "publish")
    .map(({ id }) => blockOfText(id));
  const keys = blocks.flatMap((block) =>
    LOCALES.map((locale) => ({ type: "text" as const, id: textId(block, locale) })),
  );
  const changed = await rowsOf<{ id: string }>(
    env,
    sql`select id from release_changes where release_id = ${release} and (type, id) in ${itemKeys(keys)}`,
  );
  const ids = new Set(changed.map(({ id }) => id));
  return ({ frontendId, language }: Data<"text">): Locale[] =>
    active.filter((locale) => {
      const chain = fallbackChain(locale);
      const nearer = chain.slice(0, Math.max(0, chain.indexOf(language)));
      return (
        languageOf(locale) !== languageOf(language) &&
        nearer.length > 0 &&
        !nearer.some((one) => ids.has(textId(frontendId, one)))
      );
    });
}

/** Those that stand in the way come first. */
export async function changesOf(context: AppContext, release: string, page: number): Promise<Paged<ChangeView>> {
  const { env, viewer, locale } = context;
  requirePermission(viewer, "releases:read");
  const t = translatorFor(locale);
  const isHeld = eq(releaseChanges.release, release);
  const [changes, total, settings, [lastReview]] = await Promise.all([
    database(env)
      .select()
      .from(releaseChanges)
      .where(isHeld)
      .orderBy(sql`conflicts = '[]' and problems = '{}', rowid`)
      .limit(CHANGES_A_PAGE)
      .offset((page - 1) * CHANGES_A_PAGE),
    database(env).$count(releaseChanges, isHeld),

    readSnapshot(env, ["site"], { release }),
    rowsOf<{ revisions: string }>(
      env,
      sql`select revisions from release_events cross join releases on releases.id = release_id
        where release_id = ${release} and revisions is not null and release_events.edition < releases.edition and ${IS_WAITING} order by number desc limit 1`,
    ),
  ]);
  const reviewed = new Map(
    (JSON.parse(lastReview?.revisions ?? "[]") as [TypeName, string, number | null][]).map(([type, id, number]) => [
      keyOf({ type, id }),
      number,
    ]),
  );
  const seenOf = (key: ItemKey) => reviewed.get(keyOf(key)) ?? 0;
  const { activeLocales } = settings.setting("site");
  const [pages, items, lacksText, earlier] = await Promise.all([
    pagesOfBlocks(env, release, changes),
    loadItems(
      env,
      changes.map(({ type, id, revision, previous }) => ({
        type,
        id,
        revision: revision ?? undefined,
        base: previous ?? undefined,
      })),
      release,
    ),
    untranslatedTexts(context, release, changes, activeLocales),
    knownRevisions(
      env,
      changes.filter(seenOf).map(({ type, id }) => ({ type, id, number: seenOf({ type, id }) })),
    ),
  ]);

  const rows = changes.map((change): Omit<ChangeView, "files"> => {
    const { type, id, action, waits, revision } = change;
    const item = found(items.get(keyOf(change)));
    const { widget } = contentType(type);
    const start = waits && revision ? startOf(item, release) : undefined;
    const before = item.revisions.get((waits ? item.published : change.previous) ?? 0)?.data;
    const after = start?.data ?? item.revisions.get(revision ?? 0)?.data;
    const shown = { type, id, data: after ?? before ?? item.data };
    const mayRead = can(viewer, readPermission(type)) || can(viewer, "releases:approve") || type === "text";
    const labels = fieldLabels(widget, shown.data, t);
    const place = contentType(type).block ? describeBlock(id, pages, locale, t) : undefined;
    const lacking = ofType("text")(shown)
      ? lacksText(shown.data).filter((one) => place?.markets.includes(marketOf(one)))
      : [...translationStates(shown, item.revisions.get(revision ?? 0)?.stale ?? []).keys()];
    return {
      type,
      id,
      action,
      title: place?.title ?? `${t(contentType(type).label)}: ${ownTitle(shown, shown.data, locale)}`,
      href: place?.href ?? linkTo(context, shown).href,
      isNew: !before,
      ...(mayRead && { differences: after ? differences(widget, before, after, t) : [] }),
      sinceReview:
        lastReview && mayRead && after
          ? differences(widget, earlier.find((one) => keyOf(one) === keyOf(change))?.data ?? before, after, t)
          : undefined,
      conflicts: mayRead && start?.otherwise ? differences(widget, start.otherwise, start.data, t) : [],
      isWithdrawn: waits && change.conflicts.includes(WITHDRAWN),
      base: currentRevision(item),
      problems: Object.entries(waits ? change.problems : {}).map(([path, problem]) =>
        [labels.get(path), t(problem)].filter(Boolean).join(": "),
      ),
      note: change.note,
      untranslated: start ? lacking.filter((one) => activeLocales.includes(one)) : [],
      mayWrite: waits && mayWrite(viewer, change),
    };
  });
  const links = rows
    .flatMap(({ differences: all = [], sinceReview = [] }) => [...all, ...sinceReview])
    .flatMap(({ isFile, before, after }) => (isFile ? `${before}\n${after}`.split("\n") : []));
  const named = await listedByKey(
    env,
    unique(links.flatMap((link) => mediaIdOf(link) ?? [])).map((id) => ({ type: "media" as const, id })),
  );
  const files = Object.fromEntries(named.map(({ id, data: { fileName, kind } }) => [id, { fileName, kind }]));
  return { rows: rows.map((row) => ({ ...row, files })), total };
}

/** The pages that some changes' blocks may belong to, as they stand in the release. */
async function pagesOfBlocks(env: Env, release: string, changes: ItemKey[]): Promise<Map<string, Data<"page">>> {
  const blocks = changes.filter(({ type }) => contentType(type).block).map(({ id }) => id);
  const pages = await loadItems(env, possiblePages(blocks), release);
  return new Map([...pages.values()].map((page) => [page.id, startOf(page, release).data]));
}

/** Ends a change's conflicts with one side's values. `base` is the published revision that the screen showed. */
export async function resolve(
  context: AppContext,
  release: string,
  key: ItemKey,
  side: "mine" | "theirs",
  base: number,
): Promise<void> {
  authorise(context.viewer, key);
  const item = found(await loadItem(context.env, key, release));
  const { reason } = found(changeIn(item, release));
  const { data, otherwise = data, ...start } = startOf(item, release);
  if (start.base !== base) throw new AppError("conflict", "errors.changedMeanwhile");
  const values = side === "mine" ? data : otherwise;
  await write(
    { ...context, release },
    { ...key, action: "publish", data: values, revision: start.revision, base, reason },
  );
}
