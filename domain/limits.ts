import { AppError } from "./errors.ts";
import { msg } from "./messages.ts";

export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  /** JSON or form text in one request. */
  text: MEGABYTE,
  /** A proof, a spreadsheet, or a picture in a multipart form. */
  upload: 10 * MEGABYTE,
  /** A download, a video, or a picture's original. */
  largeFile: 90 * MEGABYTE,
  /** Every visitor loads it. */
  font: MEGABYTE,
  searchLength: 200,
  importRows: 10_000,
  importColumns: 2000,
  /** A workbook once it is unpacked. */
  unpackedWorkbook: 40 * MEGABYTE,
} as const;

export function tooLarge(limit: number): AppError {
  const megabytes = Math.floor(limit / MEGABYTE);
  return new AppError("too_large", msg("editing.tooLarge", { megabytes }));
}

/** A tab says this often, in milliseconds, that it still has an item open. */
export const PRESENCE_INTERVAL = 15_000;
