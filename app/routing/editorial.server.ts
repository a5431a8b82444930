import { own } from "../../worker/domain/collections.ts";
import { can } from "../../worker/domain/permissions.ts";
import { composePage, type PageView } from "../../worker/domain/view/compose.ts";
import type { Core } from "../../worker/domain/view/core.ts";
import type { Page } from "./handlers.server.ts";

/** The stored page at this address. A page that code makes gets by without one, under its own title. */
export function storedPage({ path, viewer }: Page, core: Core, title: string): PageView {
  const outline = own(core.pages, path) ?? { id: path, title, sections: [] };
  return composePage(core, outline, can(viewer, "texts:write"));
}
