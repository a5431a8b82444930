import { type SQL, sql } from "drizzle-orm";
import { mailbox } from "#domain/forms/fields.ts";
import { type Statement, database, jsonList, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { NEVER } from "#worker/platform/outbox.ts";
import { erasures } from "#worker/platform/schema/correspondence.ts";
import { digest } from "#worker/platform/secrets.ts";
import { deletionsFor } from "#worker/services/personal-data/held.ts";
import { type RestoreRules, fromCommands } from "../module.ts";
import { type Unpacked, archivedRows } from "./archived.ts";
import { countRows } from "./lists.ts";

// What a restore of the same site's archive must not undo. The site's rows are set aside before the swap, and laid
// over the archive's in the batch of the swap.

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

/** For `(type, id) in`: the items that a restore leaves as they are. */
export const keptItemsOf = (rules: RestoreRules[]): SQL =>
  sql.join(
    [sql`select type, id from items where false`, ...rules.flatMap(({ keptItems }) => keptItems ?? [])],
    sql` union `,
  );

/** By table: where the archive has the same row, the site's takes its place. */
function keptRowsOf(rules: RestoreRules[]): Record<string, SQL> {
  const isKept = sql`(type, id) in (${keptItemsOf(rules)})`;
  const all = sql`true`;
  const own = {
    items: isKept,
    revisions: isKept,
    publications: isKept,
    erasures: all,
    mailing_recipients: all,
    staff: all,
  };
  return Object.assign(own, ...rules.map(({ keptRows }) => keptRows)) as Record<string, SQL>;
}

const aside = (table: string) => sql.identifier(`restore_kept_${table}`);

const overlay = (table: string) => sql`insert or replace into ${sql.identifier(table)} select * from ${aside(table)}`;

const loggedIds = (action: string) => sql`(select id from ${aside("audit")} where action = ${action})`;

/** Without their sequence, or an item's next change would collide with one that the restore has taken back. */
const AUDIT_SINCE = sql`insert into audit (at, author, action, type, id, note) select at, author, action, type, id, note from ${aside("audit")} as entry
  where not exists (select 1 from audit where number = entry.number and at = entry.at) order by number`;

function settingAside(keptRows: Record<string, SQL>): Statement[] {
  const whole = [...REPLACED, "audit"].map((table) => [table, sql`true`] as const);
  return [
    ...[...Object.entries(keptRows), ...whole].map(
      ([table, rows]) => sql`create table ${aside(table)} as select * from ${sql.identifier(table)} where ${rows}`,
    ),
    sql`create table ${aside("professionals")} as select id, state, note, password_hash from professionals`,
  ];
}

function puttingBack(rules: RestoreRules[], erased: SQL): Statement[] {
  return [
    ...REPLACED.map((table) => sql`delete from ${sql.identifier(table)}`),
    ...rules.flatMap((rule) => rule.beforeKeptRows?.(loggedIds) ?? []),
    sql`delete from staff where email in ${loggedIds("remove")}`,
    ...[...Object.keys(keptRowsOf(rules)), ...REPLACED].map(overlay),
    sql`update professionals set password_hash = kept.password_hash from ${aside("professionals")} as kept where kept.id = professionals.id`,
    sql`update professionals set state = kept.state, note = kept.note from ${aside("professionals")} as kept
    where kept.id = professionals.id and kept.state in ('suspended', 'rejected')`,
    ...rules.flatMap((rule) => rule.afterKeptRows?.(erased) ?? []),
    AUDIT_SINCE,
  ];
}

/** The archive's addresses that have been erased since it was made. The site knows them by their hashes alone. */
async function erasedSince(env: Env, archive: Unpacked): Promise<string[]> {
  const since = await database(env)
    .select()
    .from(erasures)
    .where(sql`at >= ${Date.parse(archive.manifest.createdAt)}`);
  const hashes = new Set(since.map(({ hash }) => hash));
  const emails = new Set<string>();
  const tables = ["professionals", "mailing_recipients", ...(await fromCommands("tablesWithAddresses")).flat()];
  for (const table of hashes.size > 0 ? tables : [])
    for await (const rows of archivedRows<{ email: string }>(archive, table))
      for (const { email } of rows) if (hashes.has(digest(mailbox(email)))) emails.add(email);
  return [...emails];
}

async function keptFiles(env: Env, rules: RestoreRules[]): Promise<(key: string) => boolean> {
  const ofItems = sql`select data ->> 'blob' as blob from revisions where type = 'media' and (type, id) in (${keptItemsOf(rules)})`;
  const queries = [ofItems, ...rules.flatMap((rule) => rule.keptFiles ?? [])];
  const rows = await Promise.all(queries.map((query) => rowsOf<{ blob: string }>(env, query)));
  const blobs = new Set(rows.flat().map(({ blob }) => blob));
  return (key) => blobs.has(key.split("/")[1] ?? "");
}

function describe(env: Env, rules: RestoreRules[], since: number): Promise<string[]> {
  return countRows(env, {
    ...(Object.assign({}, ...rules.map((rule) => rule.kept?.(since))) as Record<string, SQL>),
    Erasures: sql`erasures where at > ${since}`,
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
const HOLD_MAILS = sql`update outbox set due_at = ${NEVER}, last_error = 'From a backup, and perhaps sent already' where due_at is not null`;

export async function nothingKept(): Promise<Kept> {
  const ofModules = (await fromCommands("restore")).flatMap(({ intoAnotherSite = [] }) => intoAnotherSite);
  return { before: [], after: [HOLD_MAILS, ...ofModules], hasFile: () => false, lines: [] };
}

/** The site must be migrated, and locked. */
export async function whatToKeep(env: Env, archive: Unpacked): Promise<Kept> {
  const erased = jsonList(await erasedSince(env, archive));
  const rules = await fromCommands("restore");
  return {
    before: settingAside(keptRowsOf(rules)),
    after: [...(await deletionsFor(erased)), ...puttingBack(rules, erased)],
    hasFile: await keptFiles(env, rules),
    lines: await describe(env, rules, Date.parse(archive.manifest.createdAt)),
  };
}
