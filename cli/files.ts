import pLimit from "p-limit";
import type { Env } from "#worker/platform/env.ts";
import { counting } from "./progress.ts";
import { withRetries } from "./retries.ts";
import type { Say } from "./tasks.ts";

const AT_ONCE = 6;

export async function fileKeys({ FILES }: Env): Promise<string[]> {
  const keys: string[] = [];
  for (let cursor: string | undefined, more = true; more;) {
    const from = { cursor };
    const page = await withRetries(() => FILES.list(from));
    keys.push(...page.objects.map(({ key }) => key));
    more = page.truncated;
    cursor = page.truncated ? page.cursor : undefined;
  }
  return keys;
}

/** Moves files several at a time, each with retries. After a failure it starts no more, and waits for those under way. */
export async function transfer<File>(
  files: readonly File[],
  move: (file: File) => Promise<unknown>,
  say?: Say,
): Promise<void> {
  const count = counting("Files", files.length, say);
  const failures: unknown[] = [];
  await pLimit(AT_ONCE).map(files, async (file) => {
    if (failures.length === 0)
      await withRetries(() => move(file)).then(count, (error: unknown) => failures.push(error));
  });
  if (failures.length > 0) throw failures[0];
}
