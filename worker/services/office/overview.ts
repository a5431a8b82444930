import { sql, type SQL } from "drizzle-orm";
import { inLocale, routePath } from "#domain/addresses/paths.ts";
import { TYPE_NAMES, contentType } from "#domain/content-types/index.ts";
import { publicationState } from "#domain/content/publication.ts";
import type { Message } from "#domain/messages.ts";
import { COUNTED_AHEAD } from "#domain/paging.ts";
import { can, type Permission, requirePermission, type Viewer } from "#domain/permissions.ts";
import { listedItems } from "#worker/platform/content/listed.ts";
import { IS_WAITING } from "#worker/platform/content/releases.ts";
import { countUpTo } from "#worker/platform/database.ts";
import { AWAITS_REPORT, IS_FAILING } from "#worker/platform/schema/correspondence.ts";
import { linkTo } from "../content/titles.ts";
import type { AppContext } from "../context.ts";
import { awaiting } from "../releases/lists.ts";

const QUEUES: { needs: Permission; label: Message; path: string; rows: SQL | ((viewer: Viewer) => SQL) }[] = [
  {
    needs: "releases:approve",
    label: "office.start.releasesToApprove",
    path: routePath("office/releases", { query: { state: "mine" } }),
    rows: (viewer) => sql`releases where ${awaiting(viewer)}`,
  },
  {
    needs: "releases:write",
    label: "office.start.releasesWaiting",
    path: routePath("office/releases"),
    rows: sql`releases where ${IS_WAITING}`,
  },
  {
    needs: "people:manage",
    label: "office.start.sideEffectsToReport",
    path: routePath("office/inbox", { query: { state: "report" } }),
    rows: sql`enquiries where ${AWAITS_REPORT}`,
  },
  {
    needs: "people:manage",
    label: "office.start.openMessages",
    path: routePath("office/inbox", { query: { state: "open" } }),
    rows: sql`enquiries where state = 'open'`,
  },
  {
    needs: "professionals:manage",
    label: "office.start.applicationsToReview",
    path: routePath("office/professionals", { query: { state: "pending" } }),
    rows: sql`professionals where state = 'pending'`,
  },
  {
    needs: "people:manage",
    label: "office.start.mailsThatKeepFailing",
    path: routePath("office/outbox"),
    rows: sql`outbox where ${IS_FAILING}`,
  },
];

const DRAFTS_SHOWN = 20;

/** What is waiting for this member of staff. */
export async function attention(context: AppContext) {
  const { env, viewer, locale } = context;
  requirePermission(viewer, "staff:self");
  const types = TYPE_NAMES.filter((type) => contentType(type).screens && can(viewer, contentType(type).writers));
  const newestOfType = sql`select rowid from items where type = listed.value and binned = 0 and (published is head) = 0 order by changed_at desc limit ${DRAFTS_SHOWN}`;

  const [drafts, ...queues] = await Promise.all([
    listedItems(
      env,
      sql`select items.rowid from json_each(${JSON.stringify(types)}) as listed cross join items
      where items.rowid in (${newestOfType}) order by changed_at desc limit ${DRAFTS_SHOWN}`,
    ),
    ...QUEUES.filter(({ needs }) => can(viewer, needs)).map(async ({ label, path, rows }) => ({
      label,
      href: inLocale(locale, path),
      count: await countUpTo(
        env,
        sql`select 1 from ${typeof rows === "function" ? rows(viewer) : rows}`,
        COUNTED_AHEAD + 1,
      ),
    })),
  ]);
  return {
    queues,
    drafts: drafts.map((item) => ({
      ...linkTo(context, item),
      kind: contentType(item.type).label,
      state: publicationState(item),
      changedAt: item.changedAt,
    })),
  };
}
