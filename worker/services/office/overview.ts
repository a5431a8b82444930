import { sql, type SQL } from "drizzle-orm";
import { pathTo, routePath } from "#domain/addresses/paths.ts";
import { byPosition } from "#domain/collections.ts";
import {
  contentType,
  type ItemKey,
  keyOf,
  readPermission,
  TYPE_NAMES,
  type TypeName,
} from "#domain/content-types/index.ts";
import { publicationState } from "#domain/content/publication.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { RELEASE_STATES, type ReleaseState, isOverdue } from "#domain/releases/release.ts";
import { fromServers } from "#worker/module/loading.ts";
import { listedItems } from "#worker/platform/content/listed.ts";
import { jsonColumns, rowsOf } from "#worker/platform/database.ts";
import { IS_FAILING } from "#worker/platform/schema/correspondence.ts";
import { blockDescriber, linkTo } from "../content/titles.ts";
import type { AppContext } from "../context.ts";
import { WAITS_AND_IS_NO_DRAFT, awaiting, overdueNow } from "../releases/lists.ts";
import { dueForViewer } from "../releases/reviews.ts";
import { readSettings } from "../settings.ts";
import { type Queue, TASKS_SHOWN, type Task, countedTodo } from "./todos.ts";

// A person's start screen: what waits for them, what goes live when, and what has changed.

async function nextReleases({ env, locale }: AppContext, rows: SQL): Promise<Task[]> {
  const named = await rowsOf<{ id: string; name: string; at: number | null }>(
    env,
    sql`select id, name, publish_at as at from ${rows} order by publish_at is null, publish_at, changed_at limit ${TASKS_SHOWN}`,
  );
  return named.map(({ id, name, at }) => ({
    title: { text: name },
    href: pathTo("office/release", locale, { id }),
    at,
  }));
}

/** A new deployment has this from its start. The demo is left in peace. */
async function secondFactor(context: AppContext): Promise<Queue[]> {
  if (!can(context.viewer, "settings:manage")) return [];
  const content = await readSettings(context);
  const { requireTwoFactor, protectsPersonalData } = content.setting("site");
  if (requireTwoFactor || protectsPersonalData || content.setting("brand").demo) return [];
  return [{ label: "office.start.secondFactor", href: pathTo("office/settings", context.locale), count: 1, tasks: [] }];
}

const OWN_TODOS = [
  { position: 60, queues: secondFactor },
  countedTodo({
    position: 30,
    needs: "releases:approve",
    label: "office.start.releasesToApprove",
    path: routePath("office/releases", { query: { state: "mine" } }),
    rows: (viewer) => sql`releases where ${awaiting(viewer)}`,
    tasks: nextReleases,
  }),
  countedTodo({
    position: 32,
    needs: "releases:approve",
    label: "office.reviews.due",
    path: routePath("office/reviews"),
    rows: dueForViewer,
  }),
  countedTodo({
    position: 33,
    needs: "releases:write",
    label: "office.start.releasesOverdue",
    path: routePath("office/releases", { query: { state: "overdue" } }),
    rows: () => sql`releases where ${overdueNow()}`,
    tasks: nextReleases,
  }),
  countedTodo({
    position: 35,
    needs: "releases:write",
    label: "office.start.releasesBlocked",
    path: routePath("office/releases"),
    rows: sql`releases where ${WAITS_AND_IS_NO_DRAFT} and is_blocked`,
    tasks: nextReleases,
  }),
  countedTodo({
    position: 60,
    needs: "mail:manage",
    label: "office.start.mailsThatKeepFailing",
    path: routePath("office/outbox"),
    rows: sql`outbox where ${IS_FAILING}`,
  }),
  countedTodo({
    position: 80,
    needs: "releases:write",
    label: "office.start.releasesWaiting",
    path: routePath("office/releases"),
    rows: sql`releases where ${WAITS_AND_IS_NO_DRAFT}`,
  }),
];

const ITEMS_SHOWN = 10;

/** The next releases that have a time, each saying so if it will not simply go live then. */
async function upcoming({ env, locale }: AppContext): Promise<Task[]> {
  const rows = await rowsOf<{
    id: string;
    name: string;
    at: number;
    state: ReleaseState;
    isBlocked: number;
    publishes: number;
  }>(
    env,
    sql`select id, name, publish_at as at, state, is_blocked as isBlocked,
      not is_own or exists (select 1 from release_changes where release_id = releases.id and action = 'publish') as publishes
      from releases where ${WAITS_AND_IS_NO_DRAFT} and publish_at is not null order by publish_at limit ${ITEMS_SHOWN}`,
  );
  function noteOn({ state, at, isBlocked, publishes }: (typeof rows)[number]): Task["note"] {
    if (isBlocked) return "office.start.blocked";
    if (isOverdue({ state, publishAt: at }, Date.now())) return "office.releases.overdue";
    if (state !== "scheduled") return RELEASE_STATES[state];
    return publishes ? undefined : "office.start.withdrawal";
  }
  return rows.map((row) => ({
    title: { text: row.name },
    href: pathTo("office/release", locale, { id: row.id }),
    at: row.at,
    note: noteOn(row),
  }));
}

/** The newest items of some types, among those that are published as they stand or those that are not. */
async function newestItems(context: AppContext, types: TypeName[], isPublished: boolean) {
  const newestOfType = sql`select rowid from items where type = listed.value and binned = 0 and (published is head) = ${Number(isPublished)} order by changed_at desc limit ${ITEMS_SHOWN}`;
  const items = await listedItems(
    context.env,
    sql`select items.rowid from json_each(${JSON.stringify(types)}) as listed cross join items
      where items.rowid in (${newestOfType}) order by changed_at desc limit ${ITEMS_SHOWN}`,
  );
  const heads = JSON.stringify(items.map(({ type, id, head }) => ({ type, id, number: head })));
  const [describe, authors] = await Promise.all([
    blockDescriber(context, items),
    rowsOf<ItemKey & { author: string }>(
      context.env,
      sql`select type, id, author from revisions where (type, id, number) in (select ${jsonColumns("type", "id", "number")} from json_each(${heads}))`,
    ),
  ]);
  return items.map((item) => ({
    ...(contentType(item.type).block ? describe(item) : linkTo(context, item)),
    kind: contentType(item.type).label,
    state: publicationState(item),
    changedAt: item.changedAt,
    author: authors.find((one) => keyOf(one) === keyOf(item))?.author,
  }));
}

export async function loadStartScreen(context: AppContext) {
  const { viewer } = context;
  requirePermission(viewer, "staff:self");
  const writableTypes = TYPE_NAMES.filter(
    (type) => contentType(type).screens && can(viewer, contentType(type).writers),
  );
  const readableTypes = TYPE_NAMES.filter(
    (type) => (contentType(type).screens ?? contentType(type).block) && can(viewer, readPermission(type)),
  );
  const todos = byPosition([...OWN_TODOS, ...(await fromServers("todos")).flat()]);
  const [queues, scheduled, drafts, recent] = await Promise.all([
    Promise.all(todos.map((todo) => todo.queues(context))),
    can(viewer, "releases:read") ? upcoming(context) : undefined,
    newestItems(
      context,
      writableTypes.filter((type) => !contentType(type).block),
      false,
    ),
    newestItems(context, readableTypes, true),
  ]);
  return { queues: queues.flat().filter(({ count }) => count > 0), scheduled, drafts, recent };
}
