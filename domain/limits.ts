import { AppError } from "./errors.ts";
import { msg } from "./messages.ts";

export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  /** JSON or form text in one request. */
  text: MEGABYTE,
  /** An image, a proof or a spreadsheet. */
  upload: 10 * MEGABYTE,
  /** A download or a video. */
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
