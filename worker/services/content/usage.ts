import { sql } from "drizzle-orm";
import { contentType, type ItemKey, keyOf, TYPE_NAMES, type TypeName } from "#domain/content-types/index.ts";
import { found } from "#domain/errors.ts";
import { ITEM_KEY, itemOf } from "#worker/platform/content/items.ts";
import { listedByKey } from "#worker/platform/content/listed.ts";
import { jsonList, rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { blockDescriber, type ItemLink, linkTo } from "./titles.ts";

/**
 * For each `type/id`, up to `limit` of the items that use it, as published, in their draft or in a release. What is in
 * the bin, or among `ignored`, uses nothing. An item that `release` changes counts as it stands there.
 */
export async function findUsages(
  context: AppContext,
  used: readonly ItemKey[],
  {
    limit,
    ignored = [],
    types = TYPE_NAMES,
    release = "",
  }: { limit: number; ignored?: readonly ItemKey[]; types?: TypeName[]; release?: string | undefined },
): Promise<Map<string, ItemLink[]>> {
  const users = sql`select distinct items.type, items.id from item_references as reference ${itemOf("reference")}
    where to_type = used.value ->> 'type' and to_id = used.value ->> 'id' and not binned and +items.type in ${jsonList(types)}
    and not exists (select 1 from release_changes as change where release_id = ${release}
      and change.type = items.type and change.id = items.id and change.revision is not reference.revision)
      and ${ITEM_KEY} not in ${jsonList(ignored.map(keyOf))} limit ${limit}`;
  const rows = await rowsOf<{ used: number; users: string }>(
    context.env,
    sql`select used.key as used, (select json_group_array(json_object('type', type, 'id', id)) from (${users})) as users
      from json_each(${JSON.stringify(used.map(({ type, id }) => ({ type, id })))}) as used`,
  );

  const usersByKey = rows.map((row) => [keyOf(found(used[row.used])), JSON.parse(row.users) as ItemKey[]] as const);
  const links = await placesOf(
    context,
    usersByKey.flatMap(([, keys]) => keys),
  );
  return new Map(usersByKey.map(([key, keys]) => [key, keys.flatMap((user) => links.get(keyOf(user)) ?? [])]));
}

/** Where each of these items is changed: in its form, or else on its page. */
export async function placesOf(context: AppContext, keys: ItemKey[]): Promise<Map<string, ItemLink>> {
  const [items, describe] = await Promise.all([listedByKey(context.env, keys), blockDescriber(context, keys)]);
  return new Map(
    items.map((item) => [keyOf(item), contentType(item.type).block ? describe(item) : linkTo(context, item)]),
  );
}
