import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { TypeName } from "#domain/content-types/index.ts";
import type { Problems } from "#domain/content/declaration.ts";
import type { Locale, Market } from "#domain/locales.ts";
import type { Reach, ReleaseState, ReleaseStep } from "#domain/releases/release.ts";

const list = <Value>(name: string) => text(name, { mode: "json" }).$type<Value[]>().notNull().default([]);

/** How far a check has got that one invocation could not finish. */
export interface Progress extends Reach {
  version: string;
  after: number;
}

export const releases = sqliteTable(
  "releases",
  {
    id: text().primaryKey(),
    name: text().notNull(),
    /** It was made by a save that had to wait, and has held nothing else since. */
    isOwn: integer("is_own", { mode: "boolean" }).notNull().default(false),
    state: text().$type<ReleaseState>().notNull(),
    publishAt: integer("publish_at"),
    /** Counts the changes to it. An approval holds for one edition. */
    edition: integer().notNull().default(1),
    /** Everyone who has written a change in it, as the keys of an object. */
    authors: text({ mode: "json" }).$type<Record<string, true>>().notNull().default({}),
    /** Of the mails to them. */
    locale: text().$type<Locale>().notNull(),
    undoes: text(),
    createdBy: text("created_by").notNull(),
    changedAt: integer("changed_at").notNull(),
    /** Who has asked for it to be published. */
    publishedBy: text("published_by"),

    /** The content version that the following were found under. Null asks cron for a check. */
    checkedVersion: text("checked_version"),
    progress: text({ mode: "json" }).$type<Progress>(),
    markets: list<Market>("markets"),
    required: list<Market>("required"),
    isBlocked: integer("is_blocked", { mode: "boolean" }).notNull().default(false),
    /** The last entry of the audit log whose publication has been looked at for what the release would reveal of it. */
    checkedAudit: integer("checked_audit"),
    /** Since when it needs nothing but its time. Only such a release counts as the next change. */
    readyAt: integer("ready_at"),
  },
  (table) => [
    index("releases_state").on(table.state, table.changedAt),
    index("releases_changed").on(table.changedAt),
    index("releases_ready")
      .on(table.publishAt)
      .where(sql`ready_at is not null`),
    index("releases_unchecked")
      .on(table.publishAt)
      .where(sql`checked_version is null`),
    uniqueIndex("releases_undoes")
      .on(table.undoes)
      .where(sql`state <> 'discarded'`),
  ],
);

export const releaseChanges = sqliteTable(
  "release_changes",
  {
    release: text("release_id").notNull(),
    type: text().$type<TypeName>().notNull(),
    id: text().notNull(),
    action: text().$type<"publish" | "withdraw" | "bin">().notNull(),
    /** The revision that it started from, or 0. A merge moves this and `revision` on. */
    base: integer().notNull(),
    revision: integer(),
    /** Why it is published although the wording check objects. */
    reason: text().notNull().default(""),
    /** For the audit log. */
    note: text().notNull().default(""),
    conflicts: list<string>("conflicts"),
    problems: text({ mode: "json" }).$type<Problems>().notNull().default({}),
    /** Once it is published: the revision that was public before. */
    previous: integer(),
    /** Its release is neither published nor discarded. */
    waits: integer({ mode: "boolean" }).notNull().default(true),
  },
  (table) => [
    primaryKey({ columns: [table.release, table.type, table.id] }),
    index("release_changes_order").on(table.release),
    index("release_changes_waiting")
      .on(table.type, table.id)
      .where(sql`waits`),
  ],
);

/** Append-only: comments, and the steps that a release has taken. */
export const releaseEvents = sqliteTable(
  "release_events",
  {
    number: integer().primaryKey(),
    release: text("release_id").notNull(),
    edition: integer().notNull(),
    at: integer().notNull(),
    author: text().notNull(),
    kind: text().$type<Exclude<ReleaseStep, "undo"> | "comment" | "schedule">().notNull(),
    note: text().notNull().default(""),
    /** An approval names its markets, and each change as `[type, id, revision]`. */
    markets: list<Market>("markets"),
    revisions: text(),
  },
  (table) => [index("release_events_release").on(table.release, table.kind)],
);

export const previewLinks = sqliteTable(
  "preview_links",
  {
    id: text().primaryKey(),
    hash: text().notNull().unique(),
    release: text("release_id").notNull(),
    createdBy: text("created_by").notNull(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [index("preview_links_release").on(table.release)],
);
