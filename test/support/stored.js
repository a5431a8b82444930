import { and, eq, getTableName, isNull, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/sqlite-proxy";
import { bookings } from "#modules/bookings/services/schema.ts";
import { brevoQueue, brevoState } from "#modules/brevo/services/schema.ts";
import { figures } from "#modules/figures/services/schema.ts";
import { draws, entries } from "#modules/forms/services/schema.ts";
import { enquiries } from "#modules/inbox/services/schema.ts";
import { subscribers } from "#modules/newsletter/services/schema.ts";
import { reports } from "#modules/safety/services/schema.ts";
import { linkCounts } from "#modules/tracking-links/services/schema.ts";
import { deliveries, webhooks } from "#modules/webhooks/services/schema.ts";
import * as accounts from "#worker/platform/schema/accounts.ts";
import * as content from "#worker/platform/schema/content.ts";
import { outbox } from "#worker/platform/schema/correspondence.ts";
import { itemIndex, itemReferences, summaries } from "#worker/platform/schema/derived.ts";
import { health } from "#worker/platform/schema/health.ts";
import { previewLinks, releaseChanges, releases } from "#worker/platform/schema/releases.ts";

// What tests call a site's stored things, and the tables that hold them. Only test/support knows those.
const TABLES = {
  staff: accounts.staff,
  professionals: accounts.professionals,
  apiTokens: accounts.apiTokens,
  items: content.items,
  revisions: content.revisions,
  audit: content.audit,
  version: content.contentVersion,
  linkCounts,
  unknownAddresses: content.unknownAddresses,
  messages: enquiries,
  mails: outbox,
  subscribers,
  reports,
  bookings,
  brevoQueue,
  brevoState,
  figures,
  health,
  releases,
  releaseChanges,
  previewLinks,
  summaries,
  itemIndex,
  itemReferences,
  entries,
  draws,
  webhooks,
  deliveries,
};

/** In a `where`: any value but null. */
export const ANY = (column) => sql`${column} is not null`;

function conditionOf(table, where) {
  const conditions = Object.entries(where).map(([name, value]) => {
    if (typeof value === "function") return value(table[name]);
    return value === null ? isNull(table[name]) : eq(table[name], value);
  });
  return and(...conditions);
}

/**
 * `stored.mails({ recipient })` gives rows in the order of their making. Each list also has `.one(where)`,
 * `.values(field, where)`, `.add(rows)`, `.change(where, values)` and `.remove(where)`.
 */
export function storedIn(site) {
  const db = drizzle(async (query, values) => ({ rows: (await site.rows(query, ...values)).map(Object.values) }));
  const accessTo = (table) => {
    const all = (where = {}) =>
      db
        .select()
        .from(table)
        .where(conditionOf(table, where))
        .orderBy(sql`rowid`)
        .execute();
    return Object.assign(all, {
      one: async (where) => (await all(where))[0],
      values: async (field, where) => (await all(where)).map((row) => row[field]),
      change: (where, values) => db.update(table).set(values).where(conditionOf(table, where)).execute(),
      remove: (where = {}) => db.delete(table).where(conditionOf(table, where)).execute(),
      // Thousands of rows travel as one value, since D1 takes 100 a statement.
      add(rows) {
        const fields = Object.keys(rows[0]);
        const [columns, values] = [
          fields.map((name) => `"${table[name].name}"`),
          fields.map((name) => `value ->> '${name}'`),
        ];
        return site.rows(
          `insert into ${getTableName(table)} (${columns.join()}) select ${values.join()} from json_each(?)`,
          JSON.stringify(rows),
        );
      },
    });
  };
  return Object.fromEntries(Object.entries(TABLES).map(([name, table]) => [name, accessTo(table)]));
}
