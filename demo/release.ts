import { sql } from "drizzle-orm";
import { textId } from "#domain/content-types/text.ts";
import { found } from "#domain/errors.ts";
import { findItem } from "#worker/platform/content/items.ts";
import { countUpTo } from "#worker/platform/database.ts";
import { writeAll } from "#worker/services/content/write.ts";
import type { AppContext } from "#worker/services/context.ts";
import { create } from "#worker/services/releases/editing.ts";
import { takeStep } from "#worker/services/releases/steps.ts";
const NAME = "Frühjahr (fiktives Beispiel)";

/** One release that waits for its approver. */
export async function loadRelease(context: AppContext): Promise<void> {
  if ((await countUpTo(context.env, sql`select 1 from releases`, 1)) > 0) return;
  const release = await create(context, { name: NAME, publishAt: null });
  const { data } = found(await findItem(context.env, { type: "ingredient", id: "birke" }));
  const text = {
    frontendId: "karriere-head-subheader",
    language: "de-DE",
    content: "Im Frühjahr suchen wir Verstärkung für Garten und Labor.",
  } as const;
  const summary = { ...data.summary, "de-DE": `${data.summary["de-DE"]} Geerntet wird im Frühjahr.` };
  await writeAll({ ...context, release }, [
    { type: "text", id: textId(text.frontendId, text.language), action: "publish", data: text },
    { type: "ingredient", id: "birke", action: "publish", data: { ...data, summary } },
  ]);
  await takeStep(context, release, "submit");
}
