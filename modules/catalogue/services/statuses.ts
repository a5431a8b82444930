import { invalid, keysOf, MARKETS, requirePermission, validate } from "offizin";
import { type AppContext, type Change, loadItems, startOf, writeAll } from "offizin/server";
import { z } from "zod";
import { STATUSES, UNDECIDED } from "../domain/product.ts";

const decision = z.object({ market: z.enum(MARKETS), status: z.enum(keysOf(STATUSES)) });

/** Gives the drafts from a shop's file their legal status in one market, and tells how many. One that has a status keeps it. */
export async function decideStatuses(context: AppContext, ids: string[], input: unknown): Promise<number> {
  requirePermission(context.viewer, "content:write");
  const { market, status } = validate(decision, input);
  const items = await loadItems(
    context.env,
    ids.map((id) => ({ type: "product" as const, id })),
    undefined,
  );
  const changes = [...items.values()].flatMap((item): Change<"product">[] => {
    const { data, revision } = startOf(item, undefined);
    const facts = data.markets[market];
    if (item.binned || facts?.status !== UNDECIDED) return [];
    const markets = { ...data.markets, [market]: { ...facts, status } };
    return [{ type: "product", id: item.id, action: "draft", revision, data: { ...data, markets } }];
  });
  if (changes.length === 0) throw invalid({ market: "errors.noneUndecided" });
  await writeAll(context, changes);
  return changes.length;
}
