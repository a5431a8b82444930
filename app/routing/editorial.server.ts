import { own } from "#domain/collections.ts";
import { can } from "#domain/permissions.ts";
import { composePage, type PageView } from "#domain/view/compose.ts";
import type { SiteView } from "#domain/view/site.ts";
import type { PageRequest } from "./handlers.server.ts";

/** The stored page at this address. A page that code makes gets by without one, under its own title. */
export function storedPage({ path, viewer }: PageRequest, site: SiteView, title: string): PageView {
  const outline = own(site.pages, path) ?? { id: path, title, sections: [] };
  return composePage(site, outline, can(viewer, "texts:write"));
}
