import { type SQL, sql } from "drizzle-orm";
import { type Data, type ItemKey, SHOWN_WITH_USERS, TYPE_NAMES, keyOf } from "#domain/content-types/index.ts";
import { invalid } from "#domain/errors.ts";
import { DEFAULT_LOCALE, type Locale, marketOf } from "#domain/locales.ts";
import { editableLocales, forbidden, requirePermission } from "#domain/permissions.ts";
import { isTranslatedAsItem } from "#domain/translation/fields.ts";
import type { MarketView } from "#domain/translation/shown.ts";
import { itemKeys, itemOf } from "#worker/platform/content/items.ts";
import type { LoadedItem } from "#worker/platform/content/loaded.ts";
import { asIn, readSnapshot } from "#worker/platform/content/queries.ts";
import { readSiteView } from "#worker/platform/content/site-bundles.ts";
import { jsonList, rowsOf } from "#worker/platform/database.ts";
import type { Change } from "../content/plan.ts";
import { startOf } from "../content/reconcile.ts";
import { FROM_PUBLISHED, changeIn, firstAppearance, isPublic } from "../content/versions.ts";
import { type AppContext, asWritten } from "../context.ts";

// Translators work on what is published or scheduled, or on one release. Never on a draft.

export function requireTranslator({ viewer }: AppContext, locale: Locale): void {
  requirePermission(viewer, "texts:write");
  if (!editableLocales(viewer).includes(locale)) throw forbidden();
}

export function requireTarget(context: AppContext, locale: Locale): void {
  requireTranslator(context, locale);
  if (locale === DEFAULT_LOCALE) throw invalid({ language: "errors.isSourceLocale" });
}

/** A condition on the row `entry`, which has `type`, `id` and `revision` and is joined to its item. */
export function isInScope(release: string | undefined): SQL {
  const waits = (
    condition: SQL,
  ) => sql`exists (select 1 from release_changes as change cross join releases on releases.id = release_id
    where waits and (change.type, change.id, change.revision) = (entry.type, entry.id, entry.revision) and ${condition})`;
  const isCurrent = release
    ? waits(sql`release_id = ${release}`)
    : sql`iif(published is null, ${waits(sql`is_own and releases.publish_at is not null and state not in ('open', 'rejected')`)}, entry.revision = published)`;
  return sql`+entry.type in ${jsonList(TYPE_NAMES.filter(isTranslatedAsItem))} and ${isCurrent}`;
}

export interface Translatable extends ItemKey {
  revision: number;
  data: Data;
  stale: string[];
  /** How to write it so that it shows no sooner than it would have. */
  step: Pick<Change, "action" | "revision" | "base" | "publishAt">;
  /** It waits for a time of its own, so no other release may take it along. */
  isScheduled: boolean;
}

/** An item as a translator finds it. Nothing, if it shows neither now, nor at its time, nor in this release. */
export function translatable(item: LoadedItem | undefined, release: string | undefined): Translatable | undefined {
  const inRelease = changeIn(item, release);
  const publishAt = inRelease ? undefined : firstAppearance(item);
  if (!item || item.binned || !(inRelease ? inRelease.revision : isPublic(item) || publishAt)) return undefined;
  const { data, revision, base, from, otherwise } = startOf(item, publishAt ? undefined : release, FROM_PUBLISHED);
  if ((from === "own" && !publishAt) || otherwise) return undefined;
  const stale = item.revisions.get(publishAt ? item.head : revision)?.stale ?? [];
  return {
    type: item.type,
    id: item.id,
    revision,
    data,
    stale,
    step: { action: "publish", revision, base, publishAt },
    isScheduled: !!publishAt,
  };
}

export async function marketView(asking: AppContext, locale: Locale): Promise<MarketView> {
  const [{ content }, settings] = await Promise.all([
    asWritten(asking),
    readSnapshot(asking.env, ["market", "rules"], asIn(asking.release)),
  ]);
  const audience = settings.setting("market", marketOf(locale)).professionals ? "professional" : "public";
  return { settings, site: await readSiteView(content, locale, audience) };
}

/** Files, and what stories stand within. */
const ONLY_IF_USED = new Set<string>(SHOWN_WITH_USERS);

/** Leaves out the files and issues that no item or block of this market uses. */
export async function usedInMarket<Key extends ItemKey>(
  { env }: AppContext,
  { site }: MarketView,
  keys: Key[],
): Promise<Key[]> {
  const rows = await rowsOf<ItemKey>(
    env,
    sql`select distinct to_type as type, to_id as id from item_references as reference ${itemOf("reference")}
      cross join summaries on (summaries.type, summaries.id, summaries.revision) = (reference.type, reference.id, reference.revision)
      where (to_type, to_id) in ${itemKeys(keys.filter(({ type }) => ONLY_IF_USED.has(type)))} and not binned and +items.type not in ('text', 'image')
        and coalesce(instr(data -> 'markets', ${JSON.stringify(marketOf(site.locale))}), true)`,
  );
  const inBlocks = [...Object.keys(site.alts), ...Object.values(site.images).map(({ link }) => link.split("/")[2])];
  const used = new Set([...rows.map(keyOf), ...inBlocks.map((id) => `media/${id}`)]);
  return keys.filter((key) => !ONLY_IF_USED.has(key.type) || used.has(keyOf(key)));
}
