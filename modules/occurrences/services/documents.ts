import { eq, sql, type SQL } from "drizzle-orm";
import { found, MEGABYTE, Phrase, tokensOf, unique } from "offizin";
import { atomically, database, type Env, itemOf, mediaKey, rowsOf, withFiles } from "offizin/server";
import { INDEX } from "offizin/view";
import { documentTexts } from "./schema.ts";

/** A PDF is read whole, in an isolate of 128 MB. Its text must fit one row. */
const LARGEST = { bytes: 15 * MEGABYTE, characters: 400_000 };

type Reading = Pick<typeof documentTexts.$inferInsert, "state" | "text">;

async function textOf(bytes: ArrayBuffer): Promise<Reading> {
  const { extractText, getDocumentProxy } = await import("unpdf");
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const { text: pages } = await extractText(document).finally(() => document.loadingTask.destroy());
  const printed = pages.join("\n");
  // A hyphen at a line's end may part a word or belong to it, so such a text is kept in both ways.
  const text = unique([printed.replace(/(?<=\p{L})-\n(?=\p{Ll})/gu, ""), printed]).join("\n·\n");
  if (text.length > LARGEST.characters) return { state: "tooLarge" };
  // A scanned page is a picture.
  return { state: pages.some((page) => !page.trim()) ? "noText" : "read", text };
}

/** Does nothing for a file that has been tried. */
export async function readDocument(env: Env, blob: string): Promise<void> {
  const db = database(env);
  const [claimed] = await db
    .insert(documentTexts)
    .values({ blob, state: "reading" })
    .onConflictDoNothing()
    .returning({ number: documentTexts.number });
  if (!claimed) return;
  const isOwn = eq(documentTexts.number, claimed.number);
  const file = await withFiles(env, (files) => files.get(mediaKey(blob))).catch(async (error: unknown) => {
    await db.delete(documentTexts).where(isOwn);
    throw error;
  });
  const reading: Reading =
    file && file.size > LARGEST.bytes
      ? { state: "tooLarge" }
      : await Promise.resolve(file?.arrayBuffer())
          .then((bytes) => textOf(found(bytes)))
          .catch(() => ({ state: "unreadable" }) as const);
  await atomically(env, [
    db.update(documentTexts).set(reading).where(isOwn),
    sql`insert or replace into document_words (rowid, text) values (${claimed.number}, ${tokensOf(reading.text ?? "")})`,
  ]);
}

/** A FROM with its WHERE: the library's PDFs, live or waiting, each as its `entry` with its row `document` if it has one. */
export const documents = (condition: SQL): SQL =>
  sql`item_index as entry indexed by item_index_order ${itemOf("entry")} left join document_texts as document on document.blob = entry.value
    where entry.key = ${INDEX.declared("media", "blob")} and not binned and ${condition}`;

export async function readNewDocuments(env: Env, most: number): Promise<void> {
  const unread = await rowsOf<{ blob: string }>(
    env,
    sql`select distinct entry.value as blob from ${documents(sql`document.number is null`)} limit ${most}`,
  );
  for (const { blob } of unread) await readDocument(env, blob);
}

export const documentsHolding = (phrase: Phrase): SQL =>
  sql`(select rowid from document_words where document_words match ${phrase.query})`;
