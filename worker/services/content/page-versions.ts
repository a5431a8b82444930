import { and, eq, inArray } from "drizzle-orm";
import { type ItemKey, contentType, keyOf } from "#domain/content-types/index.ts";
import { pageOfBlock } from "#domain/content/sections.ts";
import { possiblePages } from "#worker/platform/content/changed-blocks.ts";
import { statesByKey } from "#worker/platform/content/items.ts";
import { database, jsonList } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { releaseChanges } from "#worker/platform/schema/releases.ts";
import type { Change, Plan } from "./plan.ts";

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

/** The blocks that wait with some pages, by the id of the release and that of the page. */
export async function blocksWaitingIn(env: Env, releaseIds: string[]) {
  const waiting = await database(env)
    .select({
      type: releaseChanges.type,
      id: releaseChanges.id,
      from: releaseChanges.release,
      reason: releaseChanges.reason,
    })
    .from(releaseChanges)
    .where(and(inArray(releaseChanges.release, jsonList(releaseIds)), eq(releaseChanges.action, "publish")));
  const pageIds = new Set(waiting.filter(({ type }) => type === "page").map(({ id }) => id));
  const blocks = Map.groupBy(
    waiting.filter(({ type }) => contentType(type).block),
    ({ from, id }) => `${from} ${pageOfBlock(id, pageIds)}`,
  );
  return (release: string, page: string) => blocks.get(`${release} ${page}`) ?? [];
}

/** A draft with another time leaves a release that it shares with other items. */
const takesVersion = ({ continues, change, staysWaiting }: Plan) =>
  change.action === "publish"
    ? !staysWaiting
    : continues?.hasOthers && change.publishAt !== undefined && change.publishAt !== continues.publishAt;

/** For each plan that publishes or moves a page's version: the changes that do the same to the blocks in it. */
export async function blocksTakenAlong(env: Env, plans: readonly Plan[]): Promise<Map<Plan, Change[]>> {
  const pages = plans.filter((plan) => plan.continues?.hasBlocks && takesVersion(plan));
  if (pages.length === 0) return new Map();
  const blocksOf = await blocksWaitingIn(
    env,
    pages.map(({ continues }) => continues?.id ?? ""),
  );
  const written = new Set(plans.map(keyOf));
  return new Map(
    pages.map((page) => {
      const { action, publishAt, reason } = page.change;
      const own = blocksOf(page.continues?.id ?? "", page.id).filter((block) => !written.has(keyOf(block)));
      return [page, own.map((block) => ({ ...block, action, publishAt, reason: block.reason || reason }))];
    }),
  );
}
