import { unique } from "#domain/collections.ts";
import { contentType, type ItemKey } from "#domain/content-types/index.ts";
import { describeBlock } from "#domain/content/block-names.ts";
import { editPath, titleOf } from "#domain/content/screens.ts";
import { pageOfBlock, possiblePagesOf } from "#domain/content/sections.ts";
import { translatorFor } from "#messages/index.ts";
import { itemsByKey } from "#worker/platform/content/items.ts";
import type { AppContext } from "../context.ts";

/** What the person who is asking calls an item. */
export function titleFor({ locale }: AppContext, item: ItemKey & { data: unknown }): string {
  return titleOf(item, item.data, locale, translatorFor(locale));
}

/** An item in a list of links to edit forms. */
export interface ItemLink {
  title: string;
  href: string;
}

export function linkTo(context: AppContext, item: ItemKey & { data: unknown }): ItemLink {
  return { title: titleFor(context, item), href: editPath(item, context.locale, item.data) ?? "" };
}

/** Names the blocks among some items, each with the address that opens its editor on its page. */
export async function blockDescriber(
  context: AppContext,
  items: readonly ItemKey[],
): Promise<(block: ItemKey) => ItemLink> {
  const { env, locale } = context;
  const ids = items.filter(({ type }) => contentType(type).block).map(({ id }) => id);
  const owners = ids.flatMap(possiblePagesOf);

  const keys = unique(["home", ...owners]).map((id) => ({ type: "page" as const, id }));
  const pages = items.length > 0 ? await itemsByKey(env, keys) : [];
  const outlines = new Map(pages.map(({ id, data }) => [id, data]));
  return ({ id }) => {
    const { title, href } = describeBlock(id, outlines, locale, translatorFor(locale));
    const [block = id] = id.split("@");
    const page = pages.find((one) => one.id === pageOfBlock(block, new Set(outlines.keys())));
    const preview = page && page.published !== page.head ? "preview=1&" : "";
    const audience = page?.data.audience === "professional" ? "audience=professional&" : "";
    return { title, href: `${href}?${preview}${audience}edit=${block}` };
  };
}

/** What to call a release that holds one of these items. */
export async function namer(
  context: AppContext,
  items: readonly ItemKey[],
): Promise<(item: ItemKey & { data: unknown }) => string> {
  const describe = items.some(({ type }) => contentType(type).block) ? await blockDescriber(context, items) : undefined;
  return (item) => (describe && contentType(item.type).block ? describe(item).title : titleFor(context, item));
}
