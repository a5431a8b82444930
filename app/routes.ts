import { index, layout, prefix, route, type RouteConfig } from "@react-router/dev/routes";
import { unique } from "../worker/domain/collections.ts";
import { TYPE_NAMES, contentType } from "../worker/domain/content-types/index.ts";

/** A module may serve several addresses, so a route is named by its path. */
const page = (path: string, module: string) => route(path, `routes/${module}.tsx`, { id: path });
const download = (path: string, module: string) => route(path, `routes/${module}.ts`, { id: path });

const screens = TYPE_NAMES.flatMap((type) => contentType(type).screens ?? []);

export default prefix(":locale", [
  layout("routes/site.tsx", [
    layout("routes/site-errors.tsx", [
      index("routes/editorial.tsx", { id: "home" }),
      page(":path", "editorial"),
      page("404", "not-found"),

      page("arzneimittel", "catalogue"),
      page("produktsuche", "product-index"),
      page("produkt-detail/:id", "product"),
      page("cart", "cart"),
      page("signaturenlexikon", "lexicon"),
      page("signatur-detail/:id", "ingredient"),
      page("magazin-uebersicht", "magazine"),
      page("magazin-artikel/:id", "article"),
      page("suche", "search"),
      page("therapeutensuche", "therapists"),
      page("data-link", "document"),
      page("kontakt", "contact"),

      page("newsletter", "newsletter/sign-up"),
      page("newsletter-confirm/:id", "newsletter/confirm"),
      page("newsletter-unsubscribe/:id", "newsletter/unsubscribe"),

      page("login", "accounts/login"),
      page("admin-login", "accounts/login"),
      page("expert-login", "accounts/login"),
      page("logout", "accounts/logout"),
      page("register/:id", "accounts/register"),
      page("reset-password/:id", "accounts/reset-password"),
      page("expert-register", "accounts/apply"),
      page("expert-re-register", "accounts/re-register"),
      page("expert-confirm/:id", "accounts/confirm-address"),
      page("expert-proof/:id", "accounts/hand-in-proof"),

      layout("routes/professional/area.tsx", [
        page("fachkreise", "professional/overview"),
        page("fachkreis-videos", "professional/videos"),
        page("fachkreis-blog", "professional/blog"),
        page("blog-article/:id", "professional/post"),
        page("fachkreis-faq", "professional/faq"),
        page("fachkreis-termine", "professional/events"),
        page("fachkreis-online-seminare", "professional/events"),
        page("books-links", "professional/books"),
        page("book-detail/:id", "professional/book"),
        page("presentation-material", "professional/material"),
        page("newsletter-archive", "professional/archive"),
        page("kasuistik/:id?", "professional/case-report"),
        page("fachkreis-bestellung", "professional/request"),
        page("fachkreis-profil", "professional/profile"),
      ]),
    ]),
  ]),
  download("fachkreis-kalender/:id", "professional/calendar"),
  download("fachkreis-daten", "professional/my-data"),

  layout("routes/office/office.tsx", [
    layout("routes/office/office-errors.tsx", [
      page("office", "office/start"),
      page("account", "office/account"),

      // Each content type declares the addresses of its list and its form.
      ...unique(screens.map(({ list }) => list))
        .filter((list) => list !== "settings")
        .map((list) => page(list, "office/items")),
      ...screens.map(({ edit }) => page(`${edit}/:id`, "office/item")),
      page("csv-import/:id", "office/import"),

      page("translations", "office/translations"),
      page("market-overview", "office/markets"),
      page("records", "office/records"),

      page("inbox", "office/inbox"),
      page("inbox/:id", "office/enquiry"),
      page("expert-management", "office/professionals"),
      page("expert-management/:id", "office/professional"),
      page("expert-import", "office/import"),
      page("subscribers", "office/subscribers"),
      page("outbox", "office/outbox"),
      page("personal-data", "office/personal-data"),

      page("user-management", "office/users"),
      page("user-management/:id", "office/user"),
      page("registration-links", "office/registration-links"),
      page("audit-log", "office/audit"),
      page("settings", "office/settings"),
      page("launch", "office/launch"),
    ]),
  ]),
  ...["csv-export/:id", "expert-export", "subscriber-export", "personal-data-export"].map((path) =>
    download(path, "office/exports"),
  ),
]) satisfies RouteConfig;
