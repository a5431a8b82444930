import { sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Locale } from "#domain/locales.ts";
import type { Attachment, Details, ProfessionalState } from "#domain/people.ts";
import type { AccountKind } from "#domain/permissions.ts";

const account = () => ({
  id: text().primaryKey(),
  email: text().notNull().unique(),
  createdAt: integer("created_at").notNull(),
});

export const staff = sqliteTable("staff", {
  ...account(),
  name: text().notNull(),
  passwordHash: text("password_hash").notNull(),
  roles: text({ mode: "json" }).$type<string[]>().notNull(),
  disabled: integer({ mode: "boolean" }).notNull().default(false),
  totpSecret: text("totp_secret"),
  /** The last time step that was used, so that no code works twice. Null until two-factor login is on. */
  totpStep: integer("totp_step"),
  recoveryHashes: text("recovery_hashes", { mode: "json" }).$type<string[]>().notNull().default([]),
});

// Queries use these as they stand, or SQLite would not know them for its indexes.
/** Those who are waiting come first, the longest wait on top. Then the newest. */
export const REVIEW_ORDER = sql`(case when state = 'pending' then created_at else 9000000000000000 - created_at end)`;
export const LAST_NAME = sql`lower(details ->> 'lastName')`;

export const IS_LISTED = sql`listed and state = 'approved'`;
export const COUNTRY = sql`(details ->> 'country')`;
/** Without a country's letters before it, as in D-80331. */
export const POSTAL_CODE = sql`ltrim(details ->> 'postalCode', 'ACDEHITacdehit- ')`;

export const professionals = sqliteTable(
  "professionals",
  {
    ...account(),
    /** Null for someone who was imported from an older site, or came through DocCheck. */
    passwordHash: text("password_hash"),
    state: text().$type<ProfessionalState>().notNull(),
    locale: text().$type<Locale>().notNull(),
    details: text({ mode: "json" }).$type<Details>().notNull(),
    /** Name, address and place in one spelling, for search. */
    folded: text().notNull(),
    proof: text({ mode: "json" }).$type<Attachment>(),
    preApproved: integer("pre_approved", { mode: "boolean" }).notNull().default(false),
    /** Asked for at registration, and acted on once the address is confirmed. */
    wantsNewsletter: integer("wants_newsletter", { mode: "boolean" }).notNull().default(false),
    listed: integer({ mode: "boolean" }).notNull().default(false),
    note: text().notNull().default(""),
    /** Since when staff have been waiting for another proof. */
    proofAskedAt: integer("proof_asked_at"),
    docCheckId: text("doccheck_id"),
    changedAt: integer("changed_at").notNull(),
  },
  (table) => [
    index("professionals_retention").on(table.state, table.changedAt),
    index("professionals_queue").on(REVIEW_ORDER),
    index("professionals_state").on(table.state, REVIEW_ORDER),
    index("professionals_created").on(table.createdAt),
    index("professionals_name").on(LAST_NAME),
    index("professionals_listed").on(COUNTRY, POSTAL_CODE).where(IS_LISTED),
    index("professionals_audience").on(table.state, table.locale, COUNTRY, table.email),
    uniqueIndex("professionals_doccheck").on(table.docCheckId),
  ],
);

/** Professionals whom DocCheck has let in and who have no account here. A row lasts as long as its session. */
export const guests = sqliteTable("guests", {
  id: text().primaryKey(),
  /** What DocCheck has told of them, if anything. */
  docCheckId: text("doccheck_id"),
  email: text(),
  /** What they have said of themselves, until they confirm the address. */
  claim: text({ mode: "json" }).$type<{ email: string; details: Details; returnTo: string }>(),
  expiresAt: integer("expires_at").notNull(),
});

export const sessions = sqliteTable(
  "sessions",
  {
    hash: text().primaryKey(),
    kind: text().$type<AccountKind>().notNull(),
    accountId: text("account_id").notNull(),
    /** The company's identity provider has signed them in, which counts as a second factor. */
    isVouchedFor: integer("is_vouched_for", { mode: "boolean" }).notNull().default(false),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [index("sessions_account").on(table.accountId), index("sessions_expiry").on(table.expiresAt)],
);

/** A module adds its own. */
export interface TokenPurposes {
  newsletter: true;
  staffPassword: true;
  professionalPassword: true;
  application: true;
  proof: true;
  guest: true;
  newItem: true;
  docCheckBrowser: true;
  wayBackIn: true;
}

export type TokenPurpose = keyof TokenPurposes;

/** Links in mails, and what else a secret stands for until some time. */
export const tokens = sqliteTable(
  "tokens",
  {
    hash: text().primaryKey(),
    purpose: text().$type<TokenPurpose>().notNull(),
    subject: text().notNull(),
    /** A second use raises this to 2, which fails the check and with it the whole batch. */
    uses: integer().notNull().default(0),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [
    check("used_once", sql`uses <= 1`),
    index("tokens_subject").on(table.subject),
    index("tokens_expiry").on(table.expiresAt),
  ],
);

export const registrationLinks = sqliteTable(
  "registration_links",
  {
    hash: text().primaryKey(),
    note: text().notNull(),
    /** A staff role, or `professional`. */
    role: text().notNull(),
    /** An invitation is for this address alone. */
    email: text(),
    uses: integer().notNull().default(0),
    maxUses: integer("max_uses").notNull(),
    expiresAt: integer("expires_at").notNull(),
    createdAt: integer("created_at").notNull(),
  },
  () => [check("within_uses", sql`uses <= max_uses`)],
);

/** Counts within a time window, under a hashed key. */
export const counters = sqliteTable(
  "counters",
  {
    key: text().primaryKey(),
    count: integer().notNull(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [index("counters_expiry").on(table.expiresAt)],
);

export const apiTokens = sqliteTable("api_tokens", {
  id: text().primaryKey(),
  hash: text().notNull().unique(),
  name: text().notNull(),
  role: text().notNull(),
  staffId: text("staff_id").notNull(),
  createdAt: integer("created_at").notNull(),
});
