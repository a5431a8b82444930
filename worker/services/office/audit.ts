import { and, desc, eq, gt, gte, lte, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { isOneOf, own } from "#domain/collections.ts";
import { TYPE_NAMES, contentType } from "#domain/content-types/index.ts";
import type { MessageId } from "#domain/messages.ts";
import type { ListQuery } from "#domain/paging.ts";
import { requirePermission } from "#domain/permissions.ts";
import { SECOND, timestampOf } from "#domain/time.ts";
import { translatorFor } from "#messages/index.ts";
import { timeZoneOf } from "#worker/platform/content/queries.ts";
import { containsWords, database, inPages, rowsOf } from "#worker/platform/database.ts";
import { audit } from "#worker/platform/schema/content.ts";
import { placesOf } from "../content/usage.ts";
import type { AppContext } from "../context.ts";
import { listRows } from "../listing.ts";
import { type ExportChoice, PEOPLE_A_BATCH, writeSheet } from "../spreadsheets/export.ts";
import { ACTION_NAMES, SUBJECT_NAMES } from "./audit-names.ts";

/** The filters are `from` and `to` as days, `author`, and `item` as `type/id`. */
async function matching(
  context: AppContext,
  { q, filters: { from = "", to = "", author, item } }: ListQuery,
): Promise<SQL | undefined> {
  const [first, last] = [from, to].map((day) => z.iso.date().safeParse(day).data);
  const timeZone = (first ?? last) ? await timeZoneOf(context.env) : "UTC";
  const [type, ...id] = item?.split("/") ?? [];
  return and(
    containsWords(
      sql`lower(author || ' ' || action || ' ' || audit.type || ' ' || audit.id || ' ' || note)`,
      q.toLowerCase(),
    ),
    first ? gte(audit.at, timestampOf(`${first}T00:00`, timeZone)) : undefined,
    last ? lte(audit.at, timestampOf(`${last}T23:59:59`, timeZone) + SECOND - 1) : undefined,
    author ? eq(audit.author, author) : undefined,
    type ? and(eq(audit.type, type), eq(audit.id, id.join("/"))) : undefined,
  );
}

type Entry = typeof audit.$inferSelect;

/** Adds what people call each entry's action and subject. */
async function inWords(context: AppContext, entries: Entry[]) {
  const t = translatorFor(context.locale);
  const worded = (names: Record<string, MessageId>, word: string) => {
    const name = own(names, word);
    return name ? t(name) : word;
  };
  const places = await placesOf(
    context,
    entries.flatMap(({ type, id }) => (isOneOf(TYPE_NAMES, type) ? { type, id } : [])),
  );
  return entries.map((entry) => {
    const { type, id, action } = entry;
    const place = places.get(`${type}/${id}`);
    const kind = isOneOf(TYPE_NAMES, type) ? t(contentType(type).label) : worded(SUBJECT_NAMES, type);
    return {
      ...entry,
      actionName: worded(ACTION_NAMES, action),
      subject: [kind, place?.title ?? id].filter(Boolean).join(": "),
    };
  });
}

export async function list(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "users:manage");
  const [{ rows, total }, authors] = await Promise.all([
    matching(context, query).then((where) =>
      listRows(context, audit, query, {
        where,
        sortable: { at: audit.number, author: audit.author, action: audit.action },
        order: [desc(audit.number)],
      }),
    ),
    // It leaps from each author to the next.
    rowsOf<{ name: string }>(
      context.env,
      sql`with recursive authors (name) as (select min(author) from audit where author > ''
        union all select (select min(author) from audit where author > name) from authors where name is not null limit 500) select name from authors where name is not null`,
    ),
  ]);
  return { rows: await inWords(context, rows), total, authors: authors.map(({ name }) => name) };
}

/** All that the list has with the same filters, the oldest first. */
export async function exportLog(context: AppContext, query: ListQuery, choice: ExportChoice): Promise<ReadableStream> {
  requirePermission(context.viewer, "users:manage");
  const where = await matching(context, query);
  const batches = inPages<Awaited<ReturnType<typeof inWords>>[number]>(PEOPLE_A_BATCH, async (last, size) =>
    inWords(
      context,
      await database(context.env)
        .select()
        .from(audit)
        .where(and(gt(audit.number, last?.number ?? 0), where))
        .orderBy(audit.number)
        .limit(size),
    ),
  );
  return writeSheet(choice, {
    columns: ["at", "author", "action", "subject", "type", "id", "note"],
    batches,
    cellsOf: ({ at, author, actionName, subject, type, id, note }) => [
      new Date(at).toJSON(),
      author,
      actionName,
      subject,
      type,
      id,
      note,
    ],
  });
}
