import { Refusal, said } from "./refusal.ts";

export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  /** JSON or form text in one request. */
  text: MEGABYTE,
  /** An image, a proof or a CSV file. */
  upload: 10 * MEGABYTE,
  /** A download or a video. */
  largeFile: 90 * MEGABYTE,
  searchLength: 200,
  importRows: 10_000,
} as const;

export function tooLarge(limit: number): Refusal {
  const megabytes = Math.floor(limit / MEGABYTE);
  return new Refusal("too_large", said(`Das ist größer als ${megabytes} MB.`, `This is larger than ${megabytes} MB.`));
}
