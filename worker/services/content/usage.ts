import { inLocale } from "#domain/addresses/paths.ts";
import { getOrInsert } from "#domain/collections.ts";
import { contentType, type ItemKey, keyOf, ofType } from "#domain/content-types/index.ts";
import { pageOfBlock } from "#domain/content/sections.ts";
import { referencesOf } from "#domain/content/walk.ts";
import { itemsThatRefer } from "#worker/platform/content/items.ts";
import type { AppContext } from "../context.ts";
import { type ItemLink, linkTo } from "./titles.ts";

export type Usage = ItemKey & ItemLink;

/** For each `type/id`, the items that use it, in their draft or as published. */
export async function findUsages(context: AppContext): Promise<Map<string, Usage[]>> {
  const all = await itemsThatRefer(context.env);
  const pages = new Map(all.filter(ofType("page")).map((page) => [page.id, page]));
  const pageIds = new Set(pages.keys());
  const usages = new Map<string, Usage[]>();
  for (const item of all) {
    const { type, id, data, olderPublished } = item;
    const references = [data, olderPublished].flatMap((revision) => referencesOf(contentType(type).widget, revision));
    const { title, href } = linkTo(context, item);
    const page = inLocale(context.locale, pages.get(pageOfBlock(id, pageIds) ?? "")?.data.path ?? "");
    for (const key of new Set(references.map(keyOf)))
      getOrInsert(usages, key, () => []).push({ type, id, title, href: href || page });
  }
  return usages;
}
