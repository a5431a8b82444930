import { own } from "#domain/collections.ts";
import { designOf } from "#domain/content/sections.ts";
import type { Locale } from "#domain/locales.ts";
import type { Catalogue } from "#domain/messages.ts";
import { can } from "#domain/permissions.ts";
import { composePage, type PageView } from "#domain/view/compose.ts";
import type { SiteView } from "#domain/view/site.ts";
import { messagesFor } from "#messages/index.ts";
import { withLinks } from "#worker/services/addresses/links.ts";
import type { PageRequest } from "./handlers.server.ts";

export function withSectionMessages(page: PageView, locale: Locale): PageView & { messages: Catalogue } {
  return {
    ...page,
    messages: messagesFor(locale, ...page.sections.flatMap(({ kind }) => designOf(kind).messages ?? [])),
  };
}

/** The stored page at this address. A page that code makes gets by without one, under its own title and description. */
export async function storedPage(
  { context, path, viewer, locale }: PageRequest,
  site: SiteView,
  title: string,
  description = "",
) {
  const stored = own(site.pages, path);
  const page = composePage(site, stored ?? { id: "", title, sections: [] }, can(viewer, "texts:write"));
  const seo = { ...page.seo, description: page.seo.description || description };
  return withSectionMessages(await withLinks(context, site, { ...page, seo }), locale);
}
