import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { z } from "zod";

// A backup is a gzipped tar of `manifest.json` and the numbered entries that it lists.

const entry = z.object({ entry: z.string().regex(/^\d+$/), sha256: z.string() });

export const manifestSchema = z.object({
  format: z.literal(1),
  createdAt: z.string(),
  migrations: z.array(z.string()),
  /** A table's entry has one JSON object a line. */
  tables: z.array(entry.extend({ name: z.string().regex(/^\w+$/) })),
  files: z.array(entry.extend({ key: z.string() })),
});
export type Manifest = z.infer<typeof manifestSchema>;

export async function checksum(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}
