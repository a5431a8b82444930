import { byPosition } from "../collections.ts";
import type { Locale } from "../locales.ts";
import type { MessageId } from "../messages.ts";
import type { Manifest } from "../module/manifest.ts";
import { fromManifests } from "../module/manifests.ts";
import { type Viewer, can } from "../permissions.ts";
import { type Directory, findPage } from "./directory.ts";
import { NAMED_ROUTES } from "./match.ts";
import { fillPath, inLocale } from "./paths.ts";

const OFFICE_GROUPS: NonNullable<Manifest["menus"]> = {
  releases: { label: "menu.releases", position: 10 },
  content: { label: "menu.content", position: 20 },
  marketing: { label: "menu.marketing", position: 25 },
  compliance: { label: "menu.compliance", position: 30 },
  mail: { label: "menu.mail", position: 60 },
  site: { label: "menu.site", position: 70 },
  ...fromManifests("menus"),
};

export interface MenuSection {
  group: string;
  label: MessageId;
  links: { href: string; label: MessageId }[];
}

/** The routes of one group that the viewer may open. */
export function linksInGroup(group: string, viewer: Viewer, locale: Locale): MenuSection["links"] {
  const entries = NAMED_ROUTES.flatMap(({ path, access, menu }) =>
    menu?.[0] === group && (!access || can(viewer, access)) ? { path, label: menu[1], position: menu[2] } : [],
  );
  return byPosition(entries).map(({ path, label }) => ({ href: inLocale(locale, fillPath(path, {})), label }));
}

export function officeMenu(viewer: Viewer, locale: Locale): MenuSection[] {
  return byPosition(Object.entries(OFFICE_GROUPS).map(([group, rest]) => ({ group, ...rest })))
    .map(({ group, label }) => ({ group, label, links: linksInGroup(group, viewer, locale) }))
    .filter(({ links }) => links.length > 0);
}

/** The routes that the footer links to in a locale, each with its `routePath`. */
export const footerRoutes = (directory: Directory, locale: Locale): { path: string; label: MessageId }[] =>
  NAMED_ROUTES.flatMap(({ path, footer }) =>
    footer && findPage(directory, locale, [path]) ? { path, label: footer } : [],
  );
