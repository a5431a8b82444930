import { type SQL, eq, inArray, or, sql } from "drizzle-orm";
import { own } from "#domain/collections.ts";
import { found, invalid } from "#domain/errors.ts";
import type { Attachment } from "#domain/people.ts";
import { HOUR } from "#domain/time.ts";
import { fromServers } from "#worker/module/loading.ts";
import { type Statement, database, jsonList } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { privateKey, serveFile, withFiles } from "#worker/platform/files.ts";
import { strayFiles } from "#worker/platform/schema/correspondence.ts";
import { digest, randomId } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { mimeOf } from "./file-types.ts";

const EXTENSIONS: Record<string, string> = { "application/pdf": "pdf", "image/jpeg": "jpg", "image/png": "png" };

export interface CheckedProof {
  attachment: Attachment;
  bytes: Uint8Array;
  /** The same for the same file, to recognise a repeated request. */
  fingerprint: string;
}

export async function checkProof(file: File | undefined, field = "proof"): Promise<CheckedProof | undefined> {
  if (!file) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mime = (await mimeOf(bytes)) ?? "";
  const extension = own(EXTENSIONS, mime);
  if (!extension) throw invalid({ [field]: mime === "image/heic" ? "problems.heic" : "problems.proofType" });
  const stem = file.name
    .replace(/\.\w+$/, "")
    .replace(/[\p{Cc}/\\]/gu, "")
    .slice(0, 100);
  return {
    attachment: { blob: randomId(), name: `${stem || "proof"}.${extension}`, mime, size: bytes.length },
    bytes,
    fingerprint: digest(bytes),
  };
}

/** Stores the bytes as a stray file. The statements that it returns claim them, in the batch of their row. */
export async function storeProof({ env }: AppContext, proof: CheckedProof | undefined): Promise<Statement[]> {
  if (!proof) return [];
  const { blob } = proof.attachment;
  const db = database(env);
  await db.insert(strayFiles).values({ blob, removeAt: Date.now() + HOUR });
  await withFiles(env, (files) => files.put(privateKey(blob), proof.bytes));
  return [db.delete(strayFiles).where(eq(strayFiles.blob, blob))];
}

/** For the batch that removes or replaces rows: gives up the files of the attachments that this query selects. */
export function queueFilesForDeletion(attachments: SQL): Statement {
  return sql`with released (attachment) as (${attachments})
    insert or ignore into stray_files (blob, remove_at) select attachment ->> 'blob', 0 from released where attachment is not null`;
}

export function serveAttachment(
  { env }: AppContext,
  attachment: Attachment | null | undefined,
  headers: Headers,
): Promise<Response> {
  const { blob, name, mime, size } = found(attachment);
  return serveFile(env, headers, { key: privateKey(blob), name, mime, size, cacheControl: "private, no-store" });
}

/** A file stays while any module holds it, although another has given it up. */
export async function removeStrayFiles(env: Env, now: number): Promise<void> {
  const db = database(env);
  const holders = (await fromServers("holdsFile")).map((holds) => holds(sql`+stray_files.blob`));
  const stray = await db
    .select({
      blob: strayFiles.blob,
      isHeld: or(sql`false`, ...holders) as SQL,
    })
    .from(strayFiles)
    .where(sql`remove_at <= ${now}`)
    .limit(1000);
  const blobs = stray.map(({ blob }) => blob);
  if (blobs.length === 0) return;
  const keys = stray.filter(({ isHeld }) => !isHeld).map(({ blob }) => privateKey(blob));
  if (keys.length > 0) await withFiles(env, (files) => files.delete(keys));
  await db.delete(strayFiles).where(inArray(strayFiles.blob, jsonList(blobs)));
}
