import { sql } from "drizzle-orm";
import { contentType, type ItemKey, keyOf } from "#domain/content-types/index.ts";
import { referencesOf } from "#domain/content/walk.ts";
import { msg } from "#domain/messages.ts";
import { itemKeys, itemsByKey } from "#worker/platform/content/items.ts";
import { asIn, revisionSql } from "#worker/platform/content/queries.ts";
import { rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "#worker/services/context.ts";
import { isPublishing, isSaving, type Plan } from "../plan.ts";

/** What an item uses must exist, and be as visible as the item needs it. */
export async function checkReferences({ env, release }: AppContext, plans: Plan[]): Promise<void> {
  const saved = plans.filter(isSaving);
  const made = new Set(saved.map(keyOf));
  const uses = saved.flatMap((plan) =>
    referencesOf(contentType(plan.type).widget, plan.data)
      .filter((reference) => !made.has(keyOf(reference)))
      .map((reference) => ({ plan, reference })),
  );
  if (uses.length === 0) return;

  // A document is as secret as its own audience says, whichever item offers it.
  const offered = uses.filter(
    ({ plan, reference }) => reference.path === "file" && contentType(plan.type).readers === "professional",
  );
  const [states, files] = await Promise.all([
    rowsOf<ItemKey & { binned: number; published: number | null }>(
      env,
      sql`select type, id, binned, ${revisionSql(asIn(release))} as published from items
        where (type, id) in ${itemKeys(uses.map(({ reference }) => reference))}`,
    ),
    itemsByKey(
      env,
      offered.map(({ reference }) => ({ type: "media" as const, id: reference.id })),
    ),
  ]);

  const targets = new Map(states.map((state) => [keyOf(state), state]));
  for (const { plan, reference } of uses) {
    const target = targets.get(keyOf(reference));
    const { neededBy } = contentType(reference.type);
    if (!target || target.binned) plan.problems[reference.path] = msg("errors.unknownReference", { id: reference.id });
    else if (neededBy && isPublishing(plan) && !target.published) plan.problems[reference.path] = neededBy;
  }

  const open = new Set(files.filter(({ data }) => data.audience === "public").map(({ id }) => id));
  for (const { plan, reference } of offered) if (open.has(reference.id)) plan.problems.file = "errors.fileIsPublic";
}
