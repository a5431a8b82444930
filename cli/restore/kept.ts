import { type SQL, sql } from "drizzle-orm";
import { mailbox } from "#domain/forms/fields.ts";
import { type Statement, database, jsonList, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { NEVER } from "#worker/platform/outbox.ts";
import { erasures } from "#worker/platform/schema/correspondence.ts";
import { digest } from "#worker/platform/secrets.ts";
import { deletionsFor } from "#worker/services/personal-data/held.ts";
import { type Unpacked, archivedRows } from "./archived.ts";
import { countRows } from "./lists.ts";

// What a restore of the same site's archive must not undo. The site's rows are set aside before the swap, and laid
// over the archive's in the batch of the swap.

/** For `(type, id) in`. */
export const NOTICES_WITH_FILES = sql`select type, id from items where type = 'safetyNotice'
  union select 'media', substr(data ->> 'file', length('/media/') + 1) from revisions where type = 'safetyNotice' and data ->> 'file' glob '/media/*'`;

const OF_NOTICES = sql`(type, id) in (${NOTICES_WITH_FILES})`;
const ALL = sql`true`;

/** Where the archive has the same row, the site's takes its place. */
const OVERLAID: Record<string, SQL> = {
  items: OF_NOTICES,
  revisions: OF_NOTICES,
  publications: OF_NOTICES,
  reports: ALL,
  enquiries: sql`state != 'draft'`,
  erasures: ALL,
  former_subscribers: ALL,
  mailing_recipients: ALL,
  staff: ALL,
};

/** The archive's rows are dropped: what has been revoked, used up or sent since must not come back. */
const REPLACED = [
  "sessions",
  "guests",
  "tokens",
  "api_tokens",
  "registration_links",
  "preview_links",
  "counters",
  "outbox",
];

const aside = (table: string) => sql.identifier(`restore_kept_${table}`);

const SET_ASIDE = [
  ...Object.entries(OVERLAID).map(
    ([table, rows]) => sql`create table ${aside(table)} as select * from ${sql.identifier(table)} where ${rows}`,
  ),
  ...[...REPLACED, "audit"].map((table) => sql`create table ${aside(table)} as select * from ${sql.identifier(table)}`),
  sql`create table ${aside("professionals")} as select id, state, note, password_hash from professionals`,
];

const overlay = (table: string) => sql`insert or replace into ${sql.identifier(table)} select * from ${aside(table)}`;

const loggedIds = (action: string) => sql`(select id from ${aside("audit")} where action = ${action})`;

/** Without their sequence, or an item's next change would collide with one that the restore has taken back. */
const AUDIT_SINCE = sql`insert into audit (at, author, action, type, id, note) select at, author, action, type, id, note from ${aside("audit")} as entry
  where not exists (select 1 from audit where number = entry.number and at = entry.at) order by number`;

const LEAVERS = sql`select email from former_subscribers cross join subscribers using (unsubscribe_key) where coalesce(confirmed_at, 0) <= at`;

const OVERLAY = [
  ...REPLACED.map((table) => sql`delete from ${sql.identifier(table)}`),
  sql`delete from reports where status = 'spam' and id in ${loggedIds("delete spam")}`,
  sql`delete from staff where email in ${loggedIds("remove")}`,
  ...[...Object.keys(OVERLAID), ...REPLACED].map(overlay),
  sql`update professionals set wants_newsletter = false where email in (${LEAVERS})`,
  sql`delete from subscribers where email in (${LEAVERS})`,
  sql`update professionals set password_hash = kept.password_hash from ${aside("professionals")} as kept where kept.id = professionals.id`,
  sql`update professionals set state = kept.state, note = kept.note from ${aside("professionals")} as kept
    where kept.id = professionals.id and kept.state in ('suspended', 'rejected')`,
  sql`delete from bookings where ends_at > unixepoch() * 1000 and professional_id in (select id from professionals where state in ('suspended', 'rejected'))`,
  // The backup may have caught an upload before its message was stored.
  sql`delete from stray_files where blob in (select attachment ->> 'blob' from enquiries where attachment is not null)`,
  AUDIT_SINCE,
];

/** The archive's addresses that have been erased since it was made. The site knows them by their hashes alone. */
async function erasedSince(env: Env, archive: Unpacked): Promise<string[]> {
  const since = await database(env)
    .select()
    .from(erasures)
    .where(sql`at >= ${Date.parse(archive.manifest.createdAt)}`);
  const hashes = new Set(since.map(({ hash }) => hash));
  const emails = new Set<string>();
  for (const table of hashes.size > 0
    ? ["professionals", "subscribers", "enquiries", "reports", "mailing_recipients"]
    : [])
    for await (const rows of archivedRows<{ email: string }>(archive, table))
      for (const { email } of rows) if (hashes.has(digest(mailbox(email)))) emails.add(email);
  return [...emails];
}

async function keptFiles(env: Env): Promise<(key: string) => boolean> {
  const rows = await rowsOf<{ blob: string }>(
    env,
    sql`select attachment ->> 'blob' as blob from reports where attachment is not null
      union select attachment ->> 'blob' from enquiries where attachment is not null
      union select data ->> 'blob' from revisions where type = 'media' and ${OF_NOTICES}`,
  );
  const blobs = new Set(rows.map(({ blob }) => blob));
  return (key) => blobs.has(key.split("/")[1] ?? "");
}

function describe(env: Env, since: number): Promise<string[]> {
  return countRows(env, {
    "Safety notices in force": sql`items where type = 'safetyNotice' and published is not null`,
    "Safety notices ended since": sql`items where type = 'safetyNotice' and published is null and changed_at > ${since}`,
    "Reports that came or changed since": sql`reports where changed_at > ${since}`,
    "Messages that came or changed since": sql`enquiries where state != 'draft' and changed_at > ${since}`,
    Erasures: sql`erasures where at > ${since}`,
    Unsubscribes: sql`former_subscribers where at > ${since}`,
    "Suspended professionals": sql`professionals where state = 'suspended'`,
    "Staff accounts, with their passwords, second factors, roles and tokens": sql`staff`,
    "Entries of the audit log since": sql`audit where at > ${since}`,
  });
}

export interface Kept {
  /** For the swap's batch: before the site's tables are dropped, and after the archive's have been filled and migrated. */
  before: Statement[];
  after: Statement[];
  hasFile: (key: string) => boolean;
  lines: string[];
}

/** Nobody knows whether an archive's waiting mails have left since. They wait in the outbox for an admin to decide. */
export const NOTHING_KEPT: Kept = {
  before: [],
  after: [
    sql`update outbox set due_at = ${NEVER}, last_error = 'From a backup, and perhaps sent already' where due_at is not null`,
  ],
  hasFile: () => false,
  lines: [],
};

/** The site must be migrated, and locked. */
export async function whatToKeep(env: Env, archive: Unpacked): Promise<Kept> {
  const erased = jsonList(await erasedSince(env, archive));
  return {
    before: SET_ASIDE,
    after: [...deletionsFor(erased), sql`delete from subscribers where email in ${erased}`, ...OVERLAY],
    hasFile: await keptFiles(env),
    lines: await describe(env, Date.parse(archive.manifest.createdAt)),
  };
}
