import { defineModule, LIST_SCREEN } from "offizin/config";

const LIBRARY = { access: "professional:read", needs: "professionals" } as const;
const OWN = { access: "professional:self", needs: "professionals" } as const;

/** The professionals' area with its library, their applications, DocCheck, and the search for therapists. The core signs them in. */
export default defineModule({
  needs: ["catalogue", "inbox", "newsletter", "places"],
  roles: { expert_user_editor: "office.roles.managesProfessionals" },
  permissions: { "professionals:manage": ["Admin", "expert_user_editor"] },
  menus: { professionals: { label: "menu.professionals", position: 50 } },
  layout: { prefix: "professional/", file: "ui/area-layout.tsx" },
  // prettier-ignore
  routes: {
    therapists: { path: "therapeutensuche", allowsAnalytics: true, needs: "professionals", ownAddress: ["therapists", "fields.routeTherapists"] },
    "event-teasers": { path: "fachkreis-vorschau", allowsAnalytics: true, needs: "professionals", ownAddress: ["events", "fields.routeEventTeasers"] },
    "accounts/apply": { path: "expert-register", purpose: "application", ownAddress: ["apply", "fields.routeApply"] },
    "accounts/re-register": { path: "expert-re-register" },
    "accounts/confirm-address": { path: "expert-confirm/:id" },
    "accounts/hand-in-proof": { path: "expert-proof/:id" },

    "professional/overview": { path: "fachkreise", ...LIBRARY, menu: ["library", "area.overview", 10], purpose: "professionalsStart" },
    "professional/events": { path: "fachkreis-termine", ...LIBRARY, menu: ["library", "area.dates", 20] },
    "professional/seminars": { path: "fachkreis-online-seminare", file: "events", ...LIBRARY, menu: ["library", "area.seminars", 30] },
    "professional/videos": { path: "fachkreis-videos", ...LIBRARY, menu: ["library", "area.videos", 40] },
    "professional/blog": { path: "fachkreis-blog", ...LIBRARY, menu: ["library", "area.blog", 50] },
    "professional/post": { path: "blog-article/:id", ...LIBRARY },
    "professional/material": { path: "presentation-material", ...LIBRARY, menu: ["library", "area.material", 60] },
    "professional/faq": { path: "fachkreis-faq", ...LIBRARY, menu: ["library", "area.faq", 70] },
    "professional/books": { path: "books-links", ...LIBRARY, menu: ["library", "area.booksAndLinks", 80] },
    "professional/book": { path: "book-detail/:id", ...LIBRARY },
    "professional/archive": { path: "newsletter-archive", ...LIBRARY, menu: ["library", "area.archive", 90] },
    "professional/identify": { path: "fachkreis-angaben/:id?", ...LIBRARY, purpose: "guestsName" },
    "professional/request": { path: "fachkreis-bestellung", ...OWN, menu: ["own", "area.order", 20] },
    "professional/profile": { path: "fachkreis-profil", ...OWN, menu: ["own", "area.profile", 30] },
    "professional/my-data": { path: "fachkreis-daten", download: true, ...OWN },

    "office/professionals": { path: "expert-management", access: "professionals:manage", menu: ["professionals", "menu.accounts", 10] },
    "office/professional": { path: "expert-management/:id", access: "professionals:manage" },
    "office/professional-import": { path: "expert-import", access: "professionals:manage" },
    "office/professional-export": { path: "expert-export", download: true, access: "professionals:manage" },
    "office/information": { path: "information-management", ...LIST_SCREEN, menu: ["professionals", "menu.information", 30] },
    "office/events": { path: "event-management", access: "content:read", menu: ["professionals", "menu.events", 15] },
    "office/blog": { path: "blog-management", ...LIST_SCREEN, menu: ["professionals", "menu.blog", 40] },
    "office/videos": { path: "app-mediathek", ...LIST_SCREEN, menu: ["professionals", "menu.videos", 50] },
  },
  optionalParts: { testSet: {}, vouchers: {} },
  tables: { professionals: { isPersonal: true } },
  addsFields: { market: ["docCheck"] },
});
