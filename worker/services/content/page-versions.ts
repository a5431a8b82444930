import { and, eq, inArray } from "drizzle-orm";
import { type ItemKey, contentType, keyOf } from "#domain/content-types/index.ts";
import { pageOfBlock } from "#domain/content/sections.ts";
import { possiblePages } from "#worker/platform/content/changed-blocks.ts";
import { statesByKey } from "#worker/platform/content/items.ts";
import { database, jsonList } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { releaseChanges } from "#worker/platform/schema/releases.ts";
import { type Change, type Plan, isPublishing } from "./plan.ts";

// The texts and pictures of a page wait with the page: in its draft, and then in its schedule or for its approval.

/** The page that each of some blocks belongs to, by the block's `type/id`. `arriving` are pages of the same write. */
export async function pagesOfBlocks(
  env: Env,
  blocks: readonly ItemKey[],
  arriving: readonly ItemKey[],
): Promise<Map<string, ItemKey<"page">>> {
  if (blocks.length === 0) return new Map();
  const stored = await statesByKey(env, possiblePages(blocks.map(({ id }) => id)));
  const ids = new Set([...stored, ...arriving].filter(({ type }) => type === "page").map(({ id }) => id));
  return new Map(
    blocks.flatMap((block) => {
      const id = pageOfBlock(block.id, ids);
      return id ? [[keyOf(block), { type: "page", id }] as const] : [];
    }),
  );
}

/** For each plan that publishes a page's version: the changes that publish the blocks in it. */
export async function blocksPublishedWith(env: Env, plans: readonly Plan[]): Promise<Map<Plan, Change[]>> {
  const pages = plans.filter((plan) => isPublishing(plan) && !plan.staysWaiting && plan.continues?.hasBlocks);
  if (pages.length === 0) return new Map();
  const waiting = await database(env)
    .select({
      type: releaseChanges.type,
      id: releaseChanges.id,
      from: releaseChanges.release,
      reason: releaseChanges.reason,
    })
    .from(releaseChanges)
    .where(
      and(
        inArray(releaseChanges.release, jsonList(pages.map(({ continues }) => continues?.id ?? ""))),
        eq(releaseChanges.action, "publish"),
      ),
    );
  const written = new Set(plans.map(keyOf));
  const ids = new Set(waiting.filter(({ type }) => type === "page").map(({ id }) => id));
  const blocks = Map.groupBy(
    waiting.filter((one) => contentType(one.type).block && !written.has(keyOf(one))),
    ({ from, id }) => `${from} ${pageOfBlock(id, ids)}`,
  );
  return new Map(
    pages.map((page) => {
      const { publishAt, reason } = page.change;
      const own = blocks.get(`${page.continues?.id} ${page.id}`) ?? [];
      return [page, own.map((block) => ({ ...block, action: "publish", publishAt, reason: block.reason || reason }))];
    }),
  );
}
