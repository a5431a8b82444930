import { contentType, type TypeName } from "../../domain/content-types/index.ts";
import { editPath, titleOf } from "../../domain/content-types/screens.ts";
import { referencesOf } from "../../domain/content-types/walk.ts";
import { pageOfBlock } from "../../domain/sections.ts";
import { itemsThatRefer, type StoredItem } from "../../platform/content/items.ts";
import type { Call } from "../call.ts";

export interface User {
  type: TypeName;
  id: string;
  title: string;
  /** Where to change it, after the locale. */
  path: string;
}

/** For each `type/id`, the items that use it, in their draft or as published. */
export async function usersOf({ env, locale }: Call): Promise<Map<string, User[]>> {
  const all = await itemsThatRefer(env);
  const pages = new Map(
    all.filter((item): item is StoredItem<"page"> => item.type === "page").map((page) => [page.id, page]),
  );
  const pageIds = new Set(pages.keys());
  const users = new Map<string, User[]>();

  for (const { type, id, data, olderPublished } of all) {
    const references = [data, olderPublished].flatMap((revision) => referencesOf(contentType(type).widget, revision));
    const path = editPath(type, id, data) ?? pages.get(pageOfBlock(id, pageIds) ?? "")?.data.path ?? "";
    for (const key of new Set(references.map((reference) => `${reference.type}/${reference.id}`))) {
      const known = users.get(key) ?? [];
      known.push({ type, id, title: titleOf(type, id, data, locale), path });
      users.set(key, known);
    }
  }
  return users;
}
