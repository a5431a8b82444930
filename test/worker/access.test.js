import { beforeEach, expect, test } from "vitest";
import routes from "#app/routes.ts";
import { pdf, png } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
beforeEach(async () => {
  await site.addStaff("editor", "content_editor");
  await site.addStaff("service", "service_de");
  await site.addStaff("privacy", "privacy_officer");
});

const STAFF = ["admin", "editor", "viewer", "experts", "reviewer-it", "approver", "safety", "service", "privacy"];
const EVERYONE = ["nobody", "professional", ...STAFF];

/** Who may, said once more and apart from the product's own table. A route that is not here fails the test. */
const RULES = [
  [
    EVERYONE,
    `haendler-finden post:/places/postal-code online-formular/:id form-confirm/:id qualitaetsmangel-melden connect-account/:id get:/sign-on/login get:/sign-on/return
    home :path 404 bildrechte-nachweis presse-bildarchiv presse-bildarchiv/:id arzneimittel produktsuche produkt-detail/:id cart signaturenlexikon signatur-detail/:id magazin-uebersicht magazin-artikel/:id suche
    post:/figures fachkreis-vorschau get:/doccheck/login get:/doccheck/return post:/brevo/webhook switched-from/:from/:head/:id? nebenwirkung-melden sicherheitshinweise notices-data packungsbeilage/:id
    cart-data contact-data search-data newsletter-data login-data consent-settings therapeutensuche release-preview/:id data-link kontakt newsletter newsletter-confirm/:id newsletter-unsubscribe/:id login admin-login expert-login logout register/:id
    reset-password/:id expert-register expert-re-register expert-confirm/:id expert-proof/:id
    get:/health get:/openapi.json get:/texts/all get:/texts/prefix/{prefix} get:/texts/{id} get:/product/all get:/product/favorite get:/product/detail
    get:/product/detail/{id} get:/ingredient/all get:/magazine-article/all get:/magazine-article/detail/{id} get:/search get:/images/single/{frontendId}
    post:/users/authenticate post:/expert/authenticate post:/users/register post:/users/logout post:/expert/forgot
    post:/contact/send_newsletter_verification get:/newsletter/unsubscribe/{key} post:/newsletter/unsubscribe/{key}`,
  ],
  [
    ["professional", "admin", "editor", "viewer", "approver"],
    `fachkreise fachkreis-videos fachkreis-blog blog-article/:id fachkreis-faq fachkreis-termine fachkreis-online-seminare
    fachkreis-angaben/:id? books-links book-detail/:id presentation-material newsletter-archive fachkreis-kalender/:id fachinformation/:id get:/mediathek/all`,
  ],
  [["professional"], "kasuistik/:id? fachkreis-bestellung fachkreis-profil fachkreis-daten"],
  [STAFF, "office account palette-data post:/presence get:/revisions/{type}/{id}/{number}"],
  [
    ["admin", "editor", "reviewer-it"],
    `translations translation-data translation-import link-data get:/translations/export get:/translations/tasks post:/translations/import
    get:/texts/desk/{id} post:/texts put:/texts post:/texts/image/{textId} post:/wording/check get:/media `,
  ],
  [["admin", "editor", "reviewer-it", "safety"], "put:/content/{type}/{id} get:/media/folders"],
  [["admin", "editor", "viewer", "reviewer-it", "approver", "safety"], "get:/content/{type}/{id}"],
  [
    ["admin", "editor", "viewer", "approver", "safety"],
    "safety-notice-management safety-notice-edit/:id get:/packs/{product} get:/choices/{type} get:/content/{type}",
  ],
  [["admin", "editor", "safety"], "post:/media"],
  [
    ["admin", "safety"],
    "side-effect-management side-effect-management/:id side-effect-export safety-notice-mailing/:id get:/side-effects/attachment/{id}",
  ],
  [
    ["admin", "editor", "viewer", "reviewer-it", "approver"],
    "review-data release-management release-management/:id get:/releases/{id}",
  ],
  [
    ["admin", "editor", "reviewer-it"],
    "post:/releases post:/releases/{id}/submit post:/releases/{id}/publish post:/releases/{id}/discard post:/releases/{id}/undo",
  ],
  // An assistant's token alone.
  [[], "post:/mcp get:/mcp"],
  [["approver"], "post:/releases/{id}/approve post:/releases/{id}/reject"],
  [
    ["admin", "editor", "viewer", "approver"],
    `page-management page-edit/:id image-edit/:id product-management product-edit/:id ingredient-management ingredient-edit/:id
    indexing-management category-edit/:id favourites-edit/:id magazine-management magazine-edit/:id magazine-edit/:magazine/:id blog-management blog-edit/:id
    information-management information-edit/:id book-edit/:id newsletter-edit/:id app-mediathek mediathek-edit/:id media-library media-edit/:id
    form-management form-edit/:id get:/forms/medicines reply-templates reply-template-edit/:id event-management approval-reviews occurrences occurrence-evidence get:/content-types get:/content-types/{type} get:/market-rules get:/occurrences source-management source-edit/:id claim-management  stockist-management stockist-export feed-management retailer-export site-figures figure-export synonym-management synonyms-edit/:id site-check addresses-edit/:id preview-data navigation-management navigation-edit/:id redirects redirect-edit/:id tracking-links tracking-link-edit/:id market-overview records csv-export/:id`,
  ],
  [
    ["admin", "editor"],
    "stockist-import price-management picture-replacement/:id in-place-data page-create csv-import/:id post:/imports/items post:/imports/look-up get:/images/web get:/images/desk/{frontendId} delete:/images/single post:/images/uploadSingleImage/{frontendId} post:/images/single-selection",
  ],
  [
    ["admin", "experts"],
    "booking-management booking-management/:id booking-export/:id expert-management expert-management/:id expert-import expert-export get:/expert/proof/{id}",
  ],
  [
    ["admin"],
    `ban-management ban-edit/:id postal-codes audit-export webhooks company-sign-on outbox user-management user-management/:id registration-links token-management audit-log
    settings site-edit/:id brand-edit/:id market-edit/:id rules-edit/:id wording-edit/:id signal-words-edit/:id launch`,
  ],
  [
    ["admin", "service"],
    "inbox inbox/:id get:/inbox/attachment/{id} form-entries form-entries/:id form-entry/:id form-entry-file/:id form-entry-export/:id",
  ],
  [["admin", "service", "safety"], "complaint-management inbox-entry"],
  [
    ["admin", "privacy"],
    "subscribers subscriber-import subscriber-export brevo-status personal-data personal-data-export",
  ],
];
const ALLOWED = new Map(
  RULES.flatMap(([who, names]) =>
    names
      .trim()
      .split(/\s+/)
      .map((name) => [name, who]),
  ),
);

const leaves = (list) => list.flatMap(({ id, children }) => (children ? leaves(children) : id));
const calls = async () =>
  Object.entries((await site.json("/api/openapi.json")).paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method}:${path}`),
  );

test("every page and call has a rule", async () => {
  expect(new Set([...leaves(routes), ...(await calls())])).toEqual(new Set(ALLOWED.keys()));
});

const isTurnedAway = ({ status, location, text }) =>
  status === 401 || status === 403 || /-login\?return=/.test(location ?? (status === 202 ? text : ""));

test.each(EVERYONE)("%s gets what the table says from every API call, loader and action", async (who) => {
  const wrong = [];
  const attempt = async (name, path, options) => {
    const token =
      who !== "nobody" && (name.endsWith("logout") ? await site.newSession(who) : await site.session(who)).token;
    const answer = await site.ask(path, { token, ...options });
    const hasNoAction = answer.status === 405;
    if (answer.status >= 500 || (!hasNoAction && isTurnedAway(answer) === ALLOWED.get(name).includes(who)))
      wrong.push(`${options?.form ? "action" : name} ${path}: ${answer.status}`);
  };

  for (const name of await calls()) {
    const [method, path] = name.split(":");
    await attempt(name, `/api${path.replace(/\{\w+\}/g, "x")}`, {
      method: method.toUpperCase(),
      ...(method !== "get" && { json: {} }),
    });
  }
  for (const name of leaves(routes)) {
    const path = `/de-DE${{ home: "", ":path": "/agb" }[name] ?? `/${name.replace(/:\w+\??/g, "x")}`}`;
    await attempt(name, path);
    await attempt(name, `${path}.data?_routes=${encodeURIComponent(name)}`);
    await attempt(name, path, { form: { intent: "unknown" } });
  }
  expect(wrong).toEqual([]);
});

test("every action refuses a form that was shown to someone else", async () => {
  const cookie = `staff_session=${(await site.session("admin")).token}; professional_session=${(await site.session("professional")).token}`;
  const actions = [];
  for (const name of leaves(routes)) {
    const path = `/de-DE/${name.replace(/:\w+\??/g, "x")}`;
    for (const shownFor of ["another ", " another"]) {
      const { status } = await site.ask(path, { form: { shownFor }, headers: { cookie, origin: site.url } });
      if (![307, 405].includes(status)) actions.push([name, status]);
    }
  }
  expect(actions.length).toBeGreaterThan(100);
  // The page for guests sends a member on, whatever its action has answered.
  expect(actions.filter(([name, status]) => status !== (name.startsWith("fachkreis-angaben") ? 302 : 403))).toEqual([]);
  expect(await site.status("/api/media", { as: "admin", headers: { "x-shown-for": "another " } })).toBe(403);
});

test("drug safety reaches notices and their files through the API, and no other content", async () => {
  const as = "safety";
  const notice = { product: "aurelin", markets: ["AT"], text: { "de-AT": "Rückruf" } };
  const put = (key, data, who = as) => site.status(`/api/content/${key}`, { as: who, method: "PUT", json: { data } });
  const { data: product } = await site.item("product", "aurelin");
  const { id } = (await site.upload("a.pdf", pdf())).json;
  const upload = async (body, query = "") => site.status(`/api/media?name=a${query}`, { as, body });
  const read = (path) => site.status(`/api/${path}`, { as });

  expect(await put("safetyNotice/a", notice)).toBe(200);
  expect(await put("safetyNotice/b", notice, "editor")).toBe(403);
  expect(await put("product/aurelin", product)).toBe(403);
  for (const path of ["content/safetyNotice", "content/safetyNotice/a", "choices/product", "media?kind=document"])
    expect(await read(path), path).toBe(200);
  for (const path of ["content/product", "content/product/aurelin", "choices/page", "media?kind=image"])
    expect(await read(path), path).toBe(403);
  expect(await upload(pdf())).toBe(201);
  expect(await upload(await png())).toBe(415);
  expect(await upload(pdf(), `&replaces=${id}`)).toBe(403);
});

test("other spellings of a guarded address are guarded too", async () => {
  for (const path of ["/de-DE/FachKreise", "/de-DE/%66achkreise", "/de-DE/fachkreise/"])
    expect(await site.ask(path)).toMatchObject({ status: 301, location: "/de-DE/fachkreise" });
});

test("a write with a cookie must come from the site's own origin", async () => {
  const cookie = `staff_session=${(await site.session("admin")).token}`;
  const save = (headers) =>
    site.status("/api/texts", {
      json: { frontendId: "origin", language: "de-DE", content: "x" },
      headers: { cookie, ...headers },
    });
  expect(await save({ origin: "https://other.example" })).toBe(403);
  expect(await save({ origin: "null" })).toBe(403);
  expect(await save({})).toBe(403);
  expect(
    await site.status("/de-DE/launch", {
      form: { intent: "removeDemo" },
      headers: { cookie, origin: "https://other.example" },
    }),
  ).toBe(403);
  expect(await site.status("/api/texts/origin")).toBe(404);
  expect(await save({ origin: site.url })).toBe(201);
});

test("a reviewer writes their own locales only, and lands there", async () => {
  expect((await site.saveText("footer-disclaimer", "x", { as: "reviewer-it" })).status).toBe(403);
  expect((await site.saveText("footer-disclaimer", "x", { as: "reviewer-it", language: "it-IT" })).status).toBe(200);
  expect((await site.ask("/", { as: "reviewer-it" })).location).toBe("/it-IT");
});
