import { TYPE_NAMES } from "#domain/content-types/index.ts";
import { DEMO_AUTHOR, DEMO_DOMAIN, DEMO_ROW } from "#domain/derived/leftovers.ts";
import { mediaLink } from "#domain/pictures.ts";
import { DAY, HOUR } from "#domain/time.ts";
import { wordsOfEnquiry } from "#modules/inbox/domain/enquiries.ts";
import { enquiries } from "#modules/inbox/services/schema.ts";
import { deadlineFor } from "#modules/safety/domain/reports.ts";
import { reports } from "#modules/safety/services/schema.ts";
import { entryFor } from "#modules/safety/services/store.ts";
import { ContentQueries } from "#worker/platform/content/queries.ts";
import { atomically, database } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { mediaKey } from "#worker/platform/files.ts";
import type { Change } from "#worker/services/content/plan.ts";
import { writeAll } from "#worker/services/content/write.ts";
import { asSystem } from "#worker/services/context.ts";
import { readBytes, readJson } from "./files.ts";

// What a few days' work leaves behind, so that the inbox and the register show what they do. All of it is fictional.

const written = readJson<{
  messages: (Pick<typeof enquiries.$inferInsert, "kind" | "locale" | "name" | "fields"> & {
    mailbox: string;
    reply?: string;
  })[];
  report: { name: string; mailbox: string; fields: Record<string, string> };
  items: Pick<Change, "type" | "id" | "data">[];
}>("service-desk.json");

const LEAFLET = { id: "demoleaflet000000001", fileName: "packungsbeilage-equisan.pdf" };

async function leaflet(env: Env): Promise<Change[]> {
  const queries = new ContentQueries(env);
  const [product] = await queries.items<"product">(queries.withKeys([{ type: "product", id: "equisan" }]));
  if (!product?.data.markets.DE) return [];
  const { id, fileName } = LEAFLET;
  const bytes = new Uint8Array(readBytes(`products/${fileName}`));
  await env.FILES.put(mediaKey(id), bytes);
  const DE = {
    ...product.data.markets.DE,
    leaflet: { "de-DE": mediaLink(id) },
    leafletDate: { "de-DE": "2026-09-01" },
  };
  const file = {
    kind: "document",
    mime: "application/pdf",
    fileName,
    audience: "public",
    blob: id,
    size: bytes.length,
  } as const;
  return [
    { type: "media", id, action: "publish", data: file },
    {
      type: "product",
      id: product.id,
      action: "publish",
      data: { ...product.data, markets: { ...product.data.markets, DE } },
    },
  ];
}

function correspondence(env: Env) {
  const [db, now] = [database(env), Date.now()];
  const messages = written.messages.map(({ mailbox, reply, ...message }, index) => {
    const at = now - (index + 1) * 7 * HOUR;
    const sent = {
      ...message,
      id: `${DEMO_ROW}00000${index}`,
      email: mailbox + DEMO_DOMAIN,
      createdAt: at,
      changedAt: at,
    };
    const author = `admin${DEMO_DOMAIN}`;
    const answered = reply && {
      assignee: author,
      desk: [{ kind: "reply" as const, author, at: at + HOUR, text: reply }],
    };
    return db
      .insert(enquiries)
      .values({ ...sent, ...answered, state: reply ? "done" : "open", folded: wordsOfEnquiry(sent) });
  });
  const { mailbox, ...report } = written.report;
  const createdAt = now - 2 * DAY;
  const sent = {
    ...report,
    id: `${DEMO_ROW}100001`,
    kind: "sideEffect",
    locale: "de-DE",
    email: mailbox + DEMO_DOMAIN,
    attachment: null,
    createdAt,
  } as const;
  return [
    ...(TYPE_NAMES.includes("replyTemplate") ? messages : []),
    ...(TYPE_NAMES.includes("safetyNotice")
      ? [
          db
            .insert(reports)
            .values({ ...entryFor(sent, "open"), reportBy: deadlineFor(createdAt, "unknown", "Europe/Berlin") }),
        ]
      : []),
  ];
}

export async function loadServiceDesk(env: Env): Promise<void> {
  const items = written.items
    .filter(({ type }) => TYPE_NAMES.includes(type))
    .map((item): Change => ({ ...item, action: "publish" }));
  const changes = [...items, ...(TYPE_NAMES.includes("product") ? await leaflet(env) : [])];
  if (changes.length > 0) await asSystem(env, DEMO_AUTHOR, (context) => writeAll(context, changes));
  const rows = correspondence(env);
  if (rows.length > 0) await atomically(env, rows);
}
