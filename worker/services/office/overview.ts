import { sql, type SQL } from "drizzle-orm";
import { inLocale, pathTo, routePath } from "#domain/addresses/paths.ts";
import {
  contentType,
  type ItemKey,
  keyOf,
  readPermission,
  TYPE_NAMES,
  type TypeName,
} from "#domain/content-types/index.ts";
import { publicationState } from "#domain/content/publication.ts";
import { DEFAULT_LOCALE, labelOf } from "#domain/locales.ts";
import { type Message, type MessageId, msg } from "#domain/messages.ts";
import { QUEUE_COUNTED } from "#domain/paging.ts";
import {
  can,
  editableLocales,
  type Permission,
  requirePermission,
  reviewedLocales,
  type Viewer,
} from "#domain/permissions.ts";
import { RELEASE_STATES, type ReleaseState } from "#domain/releases/release.ts";
import { REPORT_STATES, daysLeft } from "#domain/safety/reports.ts";
import { listedItems } from "#worker/platform/content/listed.ts";
import { timeZoneOf } from "#worker/platform/content/queries.ts";
import { IS_WAITING } from "#worker/platform/content/releases.ts";
import { countUpTo, jsonColumns, rowsOf } from "#worker/platform/database.ts";
import { IS_FAILING } from "#worker/platform/schema/correspondence.ts";
import { IS_UNJUDGED } from "#worker/platform/schema/safety.ts";
import { blockDescriber, linkTo } from "../content/titles.ts";
import type { AppContext } from "../context.ts";
import { awaiting } from "../releases/lists.ts";
import { readSite } from "../site.ts";
import { withHiddenDirections } from "../translation/outdated.ts";
import { countTasks } from "../translation/tasks.ts";

// A person's start screen: what waits for them, what goes live when, and what has changed.

export interface Task {
  title: Message;
  href: string;
  /** When it is due, or goes live. */
  at?: number | null;
  /** Its time is a deadline, which lasts to the end of its day. */
  isDeadline?: boolean;
  /** What is unusual about it. */
  note?: MessageId | undefined;
}

/** Things of one kind that wait. `tasks` are the first few, where each is worth naming. */
export interface Queue {
  label: Message;
  href: string;
  count: number;
  tasks: Task[];
}

interface QueueSource {
  needs: Permission;
  label: Message;
  path: string;
  /** A FROM with its WHERE. */
  rows: (viewer: Viewer) => SQL;
  named?: { columns: SQL; order: SQL; route: "office/release" | "office/report" };
}

const RELEASES = {
  columns: sql`id, name, publish_at as at`,
  order: sql`publish_at is null, publish_at, changed_at`,
  route: "office/release",
} as const;

const REPORT_NAME = sql`coalesce(nullif(assessment ->> 'remedy', ''), nullif(fields ->> 'remedies', ''), nullif(name, ''), '–')`;

/** The most pressing come first. */
const QUEUES: QueueSource[] = [
  {
    needs: "safety:manage",
    label: "office.start.sideEffectsToReport",
    path: routePath("office/reports", { query: { state: "due" } }),
    rows: () => sql`reports where status = 'open'`,
    named: { columns: sql`id, ${REPORT_NAME} as name, report_by as at`, order: sql`report_by`, route: "office/report" },
  },
  {
    needs: "safety:manage",
    label: "office.start.possibleSideEffects",
    path: routePath("office/reports", { query: { state: "possible" } }),
    rows: () => sql`reports where status = 'possible'`,
  },
  {
    needs: "safety:manage",
    label: "office.start.unjudgedMessages",
    path: routePath("office/reports", { query: { state: "unjudged" } }),
    rows: () => sql`enquiries where ${IS_UNJUDGED}`,
  },
  {
    needs: "safety:manage",
    label: "office.start.likelySpam",
    path: routePath("office/reports", { query: { state: "spam" } }),
    rows: () => sql`reports where status = 'spam'`,
  },
  {
    needs: "releases:approve",
    label: "office.start.releasesToApprove",
    path: routePath("office/releases", { query: { state: "mine" } }),
    rows: (viewer) => sql`releases where ${awaiting(viewer)}`,
    named: RELEASES,
  },
  {
    needs: "releases:write",
    label: "office.start.releasesBlocked",
    path: routePath("office/releases"),
    rows: () => sql`releases where ${IS_WAITING} and is_blocked`,
    named: RELEASES,
  },
  {
    needs: "professionals:manage",
    label: "office.start.applicationsToReview",
    path: routePath("office/professionals", { query: { state: "pending" } }),
    rows: () => sql`professionals where state = 'pending'`,
  },
  {
    needs: "people:manage",
    label: "office.start.openMessages",
    path: routePath("office/inbox", { query: { state: "open" } }),
    rows: () => sql`enquiries where state = 'open'`,
  },
  {
    needs: "people:manage",
    label: "office.start.mailsThatKeepFailing",
    path: routePath("office/outbox"),
    rows: () => sql`outbox where ${IS_FAILING}`,
  },
  {
    needs: "settings:manage",
    label: "office.start.shopsWithOldPrices",
    path: routePath("office/settings"),
    rows: () => sql`health, json_each(found) where name = 'shop'`,
  },
  {
    needs: "releases:write",
    label: "office.start.releasesWaiting",
    path: routePath("office/releases"),
    rows: () => sql`releases where ${IS_WAITING}`,
  },
];

const TASKS_SHOWN = 5;
const ITEMS_SHOWN = 10;

async function tasksOf(
  { env, locale }: AppContext,
  rows: SQL,
  { columns, order, route }: NonNullable<QueueSource["named"]>,
): Promise<Task[]> {
  const named = await rowsOf<{ id: string; name: string; at: number | null }>(
    env,
    sql`select ${columns} from ${rows} order by ${order} limit ${TASKS_SHOWN}`,
  );
  const timeZone = route === "office/report" && named.length > 0 ? await timeZoneOf(env) : undefined;
  return named.map(({ id, name, at }) => ({
    title: { text: name },
    href: pathTo(route, locale, { id }),
    at,
    isDeadline: timeZone !== undefined,
    note: timeZone && at && daysLeft(at, Date.now(), timeZone) < 0 ? REPORT_STATES.overdue : undefined,
  }));
}

async function queueOf(context: AppContext, { label, path, rows, named }: QueueSource): Promise<Queue> {
  const from = rows(context.viewer);
  const [count, tasks] = await Promise.all([
    countUpTo(context.env, sql`select 1 from ${from}`, QUEUE_COUNTED + 1),
    named ? tasksOf(context, from, named) : [],
  ]);
  return { label, href: inLocale(context.locale, path), count, tasks };
}

/** Each task leads an editor to the product's form, and a reviewer to the workbench. */
async function hiddenDirections(context: AppContext): Promise<Queue> {
  const { viewer } = context;
  const { activeLocales } = (await readSite(context)).settings;
  const locales = editableLocales(viewer).filter((one) => activeLocales.includes(one));
  const hidden = locales.length > 0 ? await withHiddenDirections(context, locales, QUEUE_COUNTED + 1) : [];
  const workbench = (locale: string) => pathTo("office/translations", context.locale, { query: { locale } });
  const tasks = hidden.slice(0, TASKS_SHOWN).map((product) => {
    const { title, href } = linkTo(context, product);
    return {
      title: { text: `${title} · ${labelOf(product.locale)}` },
      href: can(viewer, "content:write")
        ? `${href}?tab=${product.locale}`
        : `${workbench(product.locale)}&q=${product.id}`,
    };
  });
  return {
    label: "office.start.hiddenDirections",
    href: workbench(hidden[0]?.locale ?? ""),
    count: hidden.length,
    tasks,
  };
}

async function translationQueues(context: AppContext): Promise<Queue[]> {
  const { viewer } = context;
  const { activeLocales } = (await readSite(context)).settings;
  const reviewed = reviewedLocales(viewer.staff?.roles);
  const locales = editableLocales(viewer).filter(
    (one) => one !== DEFAULT_LOCALE && (activeLocales.includes(one) || reviewed.includes(one)),
  );
  return Promise.all(
    locales.map(async (locale) => ({
      label: msg("office.start.toTranslate", { locale: labelOf(locale) }),
      href: pathTo("office/translations", context.locale, { query: { locale } }),
      count: await countTasks(context, locale, QUEUE_COUNTED + 1),
      tasks: [],
    })),
  );
}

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
    sql`select ${RELEASES.columns}, state, is_blocked as isBlocked,
      not is_own or exists (select 1 from release_changes where release_id = releases.id and action = 'publish') as publishes
      from releases where ${IS_WAITING} and publish_at is not null order by publish_at limit ${ITEMS_SHOWN}`,
  );
  function noteOn({ state, isBlocked, publishes }: (typeof rows)[number]): Task["note"] {
    if (isBlocked) return "office.start.blocked";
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

export async function attention(context: AppContext) {
  const { viewer } = context;
  requirePermission(viewer, "staff:self");
  const edited = TYPE_NAMES.filter((type) => contentType(type).screens && can(viewer, contentType(type).writers));
  const read = TYPE_NAMES.filter(
    (type) => (contentType(type).screens ?? contentType(type).block) && can(viewer, readPermission(type)),
  );
  const [hidden, queues, translations, scheduled, drafts, recent] = await Promise.all([
    hiddenDirections(context),
    Promise.all(QUEUES.filter(({ needs }) => can(viewer, needs)).map((source) => queueOf(context, source))),
    translationQueues(context),
    can(viewer, "releases:read") ? upcoming(context) : undefined,
    newestItems(
      context,
      edited.filter((type) => !contentType(type).block),
      false,
    ),
    newestItems(context, read, true),
  ]);
  return { queues: [hidden, ...queues, ...translations].filter(({ count }) => count > 0), scheduled, drafts, recent };
}
