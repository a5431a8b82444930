import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { TypeName } from "#domain/content-types/index.ts";
import type { Problems } from "#domain/content/declaration.ts";
import type { Locale, Market } from "#domain/locales.ts";
import type { Approval, ReleaseState, ReleaseStep } from "#domain/releases/release.ts";

const list = <Value>(name: string) => text(name, { mode: "json" }).$type<Value[]>().notNull().default([]);

/**
 * `due`, `done`, or a random id while a check is under way. Whatever unsettles a check sets it back to `due`, so a
 * check that was overtaken does not find its id any more, and its result is not stored.
 */
const checkState = () => text("check_state").notNull().default("due");

/** A draft is checked only when somebody asks. */
export const TO_BE_CHECKED = sql`check_state <> 'done' and follows is null and (state <> 'open' or not is_own)`;

export const releases = sqliteTable(
  "releases",
  {
    id: text().primaryKey(),
    name: text().notNull(),
    /** A save made it, as a draft or to wait for a time or for approval. Nobody has named it. */
    isAutomatic: integer("is_own", { mode: "boolean" }).notNull().default(false),
    state: text().$type<ReleaseState>().notNull(),
    publishAt: integer("publish_at"),
    /** For a draft: when its item is to be withdrawn, once it is published. */
    withdrawAt: integer("withdraw_at"),
    approvals: list<Approval>("approvals"),
    /** It holds edits of this scheduled release that need a new approval, and waits until that is published or discarded. */
    follows: text(),
    /** Counts the changes to it. A step holds for the edition that its screen showed. */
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

    checkState: checkState(),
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
    index("releases_to_check").on(table.publishAt).where(TO_BE_CHECKED),
    index("releases_follows")
      .on(table.follows)
      .where(sql`follows is not null`),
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
    checkState: checkState(),
    /** What its check found: the markets that would see a difference, and those that would see something new. */
    markets: list<Market>("markets"),
    shown: list<Market>("shown"),
    /** In a follow-up: the revision of the followed release that it started from. */
    forkedFrom: integer("forked_from"),
    /** Once it is published: the revision that was public before. */
    previous: integer(),
    /** Its release is neither published nor discarded. */
    waits: integer({ mode: "boolean" }).notNull().default(true),
  },
  (table) => [
    primaryKey({ columns: [table.release, table.type, table.id] }),
    index("release_changes_order").on(table.release),
    index("release_changes_to_check")
      .on(table.release)
      .where(sql`waits and check_state <> 'done'`),
    index("release_changes_checked")
      .on(table.type, table.id)
      .where(sql`waits and check_state <> 'due'`),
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
    /** An approval names its markets. It and a rejection name each change as `[type, id, revision]`. */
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

/** For each market that has approved a release in full: its last complete round, and when that is to be reviewed. */
export const approvalReviews = sqliteTable(
  "approval_reviews",
  {
    release: text("release_id").notNull(),
    market: text().$type<Market>().notNull(),
    round: integer().notNull(),
    reviewOn: text("review_on").notNull(),
    remindedAt: integer("reminded_at"),
  },
  (table) => [primaryKey({ columns: [table.release, table.market] }), index("approval_reviews_due").on(table.reviewOn)],
);
