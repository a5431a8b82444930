import type { ItemKey } from "#domain/content-types/index.ts";
import { editPath, titleOf } from "#domain/content/screens.ts";
import { translatorFor } from "#messages/index.ts";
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
