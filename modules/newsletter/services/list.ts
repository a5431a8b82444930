import { and, desc, eq, getTableColumns, gt, inArray, isNotNull, isNull } from "drizzle-orm";
import { fold, isOneOf, keysOf, type ListQuery, requirePermission } from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  containsWords,
  database,
  type ExportChoice,
  inPages,
  jsonList,
  listRows,
  PEOPLE_A_BATCH,
  writeSheet,
} from "offizin/server";
import { foldSubscribers } from "../command/fold-subscribers.ts";
import { SUBSCRIBER_COLUMNS, SUBSCRIBER_DETAILS, SUBSCRIBER_KINDS } from "../domain/subscribers.ts";
import { takeOff, unsubscribeLink } from "./consent.ts";
import { subscribers } from "./schema.ts";
import { IS_RECIPIENT, type Subscriber } from "./store.ts";

export async function list(context: AppContext, query: ListQuery) {
  const { env, viewer } = context;
  requirePermission(viewer, "people:manage");
  if (query.q) await foldSubscribers(env);
  const { kind, state } = query.filters;
  const { rows, total } = await listRows(context, subscribers, query, {
    where: and(
      containsWords(subscribers.folded, fold(query.q)),
      isOneOf(keysOf(SUBSCRIBER_KINDS), kind) ? eq(subscribers.kind, kind) : undefined,
      state ? (state === "confirmed" ? isNotNull : isNull)(subscribers.confirmedAt) : undefined,
    ),
    sortable: { email: subscribers.email, lastName: subscribers.lastName, requestedAt: subscribers.requestedAt },
    order: [desc(subscribers.requestedAt)],
  });
  const recipients = await database(env)
    .select({ email: subscribers.email })
    .from(subscribers)
    .where(and(inArray(subscribers.email, jsonList(rows.map(({ email }) => email))), IS_RECIPIENT));
  const receiving = new Set(recipients.map(({ email }) => email));
  return {
    rows: rows.map(({ unsubscribeKey: _, ...row }) => ({ ...row, isRecipient: receiving.has(row.email) })),
    total,
  };
}

/** For someone who asks by phone or letter. All else that we hold about them stays. */
export async function unsubscribeByStaff(context: AppContext, email: string): Promise<void> {
  requirePermission(context.viewer, "people:manage");
  await atomically(context.env, [...takeOff(context, email), auditEntry(context, "unsubscribe", "person", "")]);
}

type Exported = Omit<Subscriber, "folded">;

/** For the company's mailing tool: who may be written to, with their proof of consent and unsubscribe links. */
export async function exportRecipients(context: AppContext, choice: ExportChoice): Promise<ReadableStream> {
  requirePermission(context.viewer, "people:manage");
  const db = database(context.env);
  await atomically(context.env, [
    auditEntry(context, "export", "subscribers", String(await db.$count(subscribers, IS_RECIPIENT))),
  ]);

  const { folded: _, ...exported } = getTableColumns(subscribers);
  const batches = inPages<Exported>(PEOPLE_A_BATCH, (last, size) =>
    db
      .select(exported)
      .from(subscribers)
      .where(and(IS_RECIPIENT, gt(subscribers.email, last?.email ?? "")))
      .orderBy(subscribers.email)
      .limit(size),
  );
  const cellsOf = (row: Exported) => [
    ...SUBSCRIBER_DETAILS.map((name) => row[name]),
    new Date(row.requestedAt).toJSON(),
    new Date(row.confirmedAt ?? 0).toJSON(),
    unsubscribeLink(context, row),
    row.source,
  ];
  return writeSheet(choice, { columns: SUBSCRIBER_COLUMNS, batches, cellsOf });
}
