import { and, gt, isNull, lte, or, sql } from "drizzle-orm";
import { can, type Item, type ItemKey, type Locale, LOCALES, type ReleaseState, requirePermission } from "offizin";
import { type AppContext, asIn, type PanelData } from "offizin/server";
import { Snapshot } from "offizin/view";
import { claimsIn, readClaims, viewClaim } from "./claims.ts";
import { isOfItems } from "./marking.ts";
import { claims } from "./schema.ts";
import { readThreads, threadsOf } from "./threads.ts";

export async function onReleaseScreen(
  context: AppContext,
  release: { id: string; state: ReleaseState },
  changes: ItemKey[],
): Promise<PanelData> {
  const [all, inChanges] = await Promise.all([
    threadsOf(context, release.id),
    claimsIn(context, changes, asIn(release.id), LOCALES),
  ]);
  return { threads: all, claims: inChanges };
}

/** The claims that a record's items had at its time, and the threads of the releases that had published them by then. */
export async function onRecord(
  context: AppContext,
  { items, timestamp, locale }: { items: Item[]; timestamp: number; locale: Locale },
): Promise<PanelData> {
  const wasPublished = sql`exists (select 1 from releases where releases.id = release_id and state = 'published' and changed_at <= ${timestamp})`;
  const [then, said] = await Promise.all([
    readClaims(
      context,
      and(
        isOfItems(items),
        lte(claims.createdAt, timestamp),
        or(isNull(claims.endedAt), gt(claims.endedAt, timestamp)),
      ),
    ),
    readThreads(context, and(isOfItems(items), wasPublished)),
  ]);
  const content = new Snapshot(items);
  return {
    // A record has a page's texts only in the locale that showed them.
    claims: then
      .map((claim) => ({ ...viewClaim(content, claim, [locale]), isOutdated: false }))
      .filter(({ type, sentences }) => sentences.length > 0 || type === "text"),
    threads: said.map((thread) => ({ ...thread, now: thread.quote, mayAccept: false })),
  };
}

/** For the panel beside a page, given the items that it shows. */
export async function besidePage(context: AppContext, keys: ItemKey[]) {
  const { release, viewer, locale } = context;
  requirePermission(viewer, "releases:read");
  const choice = release ? asIn(release) : context.showsDrafts ? "drafts" : "published";
  const [all, onPage] = await Promise.all([
    release ? threadsOf(context, release) : [],
    claimsIn(context, keys, choice, [locale]),
  ]);
  return { threads: all, claims: onPage, mayCite: can(viewer, "claims:write") };
}
