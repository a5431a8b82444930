import { findCodePage } from "../../../worker/domain/pages.ts";
import { can, type Viewer } from "../../../worker/domain/permissions.ts";
import { said, type Said } from "../../../worker/domain/refusal.ts";

export interface MenuGroup {
  label: Said;
  links: { path: string; label: Said }[];
}

const MENU: [Said, Record<string, Said>][] = [
  [
    said("Inhalte", "Content"),
    {
      "page-management": said("Seiten", "Pages"),
      "product-management": said("Produkte", "Products"),
      "ingredient-management": said("Inhaltsstoffe", "Ingredients"),
      "indexing-management": said("Kategorien", "Categories"),
      "magazine-management": said("Magazin", "Magazine"),
      "media-library": said("Medien", "Media"),
      "tracking-links": said("Kurzlinks", "Tracking links"),
    },
  ],
  [
    said("Märkte", "Markets"),
    {
      "market-overview": said("Marktübersicht", "Market overview"),
      translations: said("Übersetzungen", "Translations"),
      records: said("Nachweise", "Records"),
    },
  ],
  [
    said("Fachkreise", "Professionals"),
    {
      "expert-management": said("Zugänge", "Accounts"),
      "information-management": said("Informationen", "Information"),
      "blog-management": said("Blog", "Blog"),
      "app-mediathek": said("Mediathek", "Videos"),
    },
  ],
  [
    said("Post", "Mail"),
    {
      inbox: said("Posteingang", "Inbox"),
      subscribers: said("Abonnenten", "Subscribers"),
      outbox: said("Postausgang", "Outbox"),
      "personal-data": said("Auskunft", "Personal data"),
    },
  ],
  [
    said("Website", "Site"),
    {
      settings: said("Einstellungen", "Settings"),
      "navigation-management": said("Navigation", "Navigation"),
      redirects: said("Weiterleitungen", "Redirects"),
      "user-management": said("Team", "Staff"),
      "registration-links": said("Einladungslinks", "Registration links"),
      "audit-log": said("Protokoll", "Audit log"),
      launch: said("Start-Checkliste", "Launch checklist"),
    },
  ],
];

/** The screens that this viewer may open, by the list of pages. */
export function officeMenu(viewer: Viewer): MenuGroup[] {
  const mayOpen = (path: string) => can(viewer, findCodePage([path])?.access ?? "settings:manage");
  return MENU.map(([label, links]) => ({
    label,
    links: Object.entries(links)
      .filter(([path]) => mayOpen(path))
      .map(([path, name]) => ({ path, label: name })),
  })).filter(({ links }) => links.length > 0);
}
