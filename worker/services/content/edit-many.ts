import { sql } from "drizzle-orm";
import type { Data, ItemKey, TypeName } from "#domain/content-types/index.ts";
import { isSame } from "#domain/releases/merge.ts";
import { type LoadedItem, loadItems } from "#worker/platform/content/loaded.ts";
import { atomically, countUpTo } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { create } from "../releases/editing.ts";
import { type Change, type Plan, unchecked } from "./plan.ts";
import { type Start, startOf } from "./reconcile.ts";
import { FROM_PUBLISHED, changeIn, fromLiveSite, isPublic } from "./versions.ts";
import { writeAll } from "./write.ts";
/** What a bulk edit starts from: the item as it is live or in the release being worked on, and else its draft. */
export const startOfBulkEdit = <Name extends TypeName>({ release }: AppContext, item: LoadedItem<Name>): Start<Name> =>
  startOf(item, release, release ? undefined : fromLiveSite(item));

/** Changes the values of several items, all or none. What is not public stays a draft, and what is in the bin is left alone. */
export async function editMany<Name extends TypeName>(
  context: AppContext,
  keys: ItemKey<Name>[],
  edit: (data: Data<Name>, key: ItemKey<Name>) => Data<Name>,
): Promise<Plan<Name>[]> {
  const items = await loadItems(context.env, keys, context.release);
  const changes = [...items.values()].flatMap((item): Change<Name>[] => {
    const { type, id } = item;
    const { data: before, revision, base, version } = startOfBulkEdit(context, item);
    const data = edit(before, { type, id });
    if (item.binned || isSame(data, before)) return [];
    const isLive = isPublic(item) || Boolean(changeIn(item, context.release));
    const from = version?.id ?? (context.release || !isLive ? undefined : FROM_PUBLISHED);
    return [{ type, id, action: isLive ? "publish" : "draft", from, revision, base, data: unchecked<Name>(data) }];
  });
  return changes.length > 0 ? writeAll(context, changes) : [];
}

/** The same in a new release, whose id it tells. There is none if the edit is refused, or changes only drafts. */
export async function editIntoRelease(
  context: AppContext,
  name: string,
  keys: ItemKey[],
  edit: (data: Data, key: ItemKey) => Data,
): Promise<string | undefined> {
  const release = await create(context, { name: name.slice(0, 200), publishAt: null });
  const isFilled = async () =>
    (await countUpTo(context.env, sql`select 1 from release_changes where release_id = ${release}`, 1)) > 0;
  try {
    await editMany({ ...context, release }, keys, edit);
  } finally {
    if (!(await isFilled())) await atomically(context.env, [sql`delete from releases where id = ${release}`]);
  }
  return (await isFilled()) ? release : undefined;
}
