import { fileTypeFromBuffer } from "file-type";

/** Readers look for a PDF's header in its first kilobyte, and some writers put a line break or a byte order mark before it. */
const LATE_PDF = /^(?:\u00EF\u00BB\u00BF)?\s{0,1019}%PDF-/;

/** A file's type, by its first bytes and never by its name. */
export async function mimeOf(head: Uint8Array): Promise<string | undefined> {
  if (LATE_PDF.test(Buffer.from(head.subarray(0, 1024)).toString("latin1"))) return "application/pdf";
  return (await fileTypeFromBuffer(head))?.mime.replace(/^image\/hei[cf].*/, "image/heic");
}
