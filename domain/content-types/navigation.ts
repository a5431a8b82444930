import { isPageLink } from "../addresses/links.ts";
import { findRoute } from "../addresses/match.ts";
import { otherNames } from "../addresses/names.ts";
import { routePath } from "../addresses/paths.ts";
import { segmentsAfterLocale } from "../addresses/redirects.ts";
import { defineType, type Problems, type Surroundings } from "../content/declaration.ts";
import { choice, inPanel, line, list, locales, translated } from "../content/fields.ts";
import { isLocale } from "../locales.ts";
import { msg } from "../messages.ts";
import { routeHeads } from "./addresses.ts";

export const DEFAULT_NAVIGATION = "default";

const link = {
  label: translated(line("fields.label", { hint: "fields.emptyPageTitle" })),
  target: line("fields.target", { input: "link", isOfThisSite: true }),
  hiddenIn: locales("fields.hiddenIn", { customInput: "whereNot" }),
};
const linkGroup = { ...link, links: list("fields.links", link, { row: "fields.link" }) };
const menuEntry = {
  ...link,
  links: list("fields.links", { ...link, heading: translated(line("fields.underHeading")) }, { row: "fields.link" }),
};

function targetsOf(value: unknown, path = ""): [path: string, target: string][] {
  if (typeof value === "string") return path.endsWith(".target") ? [[path.slice(1), value]] : [];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => targetsOf(inner, `${path}.${key}`));
}

/** A link to a page that does not exist would disappear without a word. Links that were there already may wait for their page. */
function checkTargets(data: object, { content, previous }: Surroundings<object>): Problems {
  if (!previous) return {};
  const known = new Set(targetsOf(previous).map(([, target]) => target));
  const routes = content.setting("addresses");
  const heads = new Set([
    ...content.all("page").flatMap((page) => [page.data.path, ...page.data.formerPaths, ...otherNames(page.data)]),
    ...routeHeads(routes).map(({ head }) => head),
    ...Object.keys(routes.former),
  ]);
  const exists = (segments: string[]) => findRoute(segments) ?? heads.has(segments[0] + (segments[1] ? "/" : ""));
  const dead = targetsOf(data).filter(
    ([, target]) => !known.has(target) && isPageLink(target) && !exists(segmentsAfterLocale(target)),
  );
  return Object.fromEntries(dead.map(([path]) => [path, "errors.unknownPage"]));
}

export const navigation = defineType({
  label: "fields.navigation",
  plural: "fields.navigation",
  readers: "public",
  writers: "content:write",
  hasFallback: true,
  screens: { list: "office/navigation", tab: 0, edit: "navigation-edit" },
  title: "name",
  limit: { items: 20, characters: 500_000 },
  essential: [DEFAULT_NAVIGATION],
  columns: ["locales"],
  address: () => routePath("home"),
  copy: { adapt: (data) => ({ ...data, locales: [] }) },
  // A locale shows one navigation, so a second would be ignored.
  unique: {
    from: "publish",
    claims: (data) =>
      data.locales.map((locale) => ({
        value: locale,
        path: "locales",
        problem: (owner) => msg("errors.localeHasNavigation", { locale, owner }),
      })),
  },
  wordingCheck: {},
  fields: {
    name: line("fields.name", { required: true }),
    locales: locales("fields.usedIn", {
      hint: "fields.navigationLocalesHint",
    }),
    menu: inPanel("fields.panelHeader", list("fields.menu", menuEntry, { row: "fields.menuEntry" })),
    footer: inPanel("fields.panelFooter", list("fields.footerColumns", linkGroup, { row: "fields.column" })),
    legal: list("fields.legalLinks", link, { row: "fields.link" }),
    bubbles: list(
      "fields.bubbles",
      {
        ...link,
        icon: choice("fields.icon", {
          shop: "fields.shop",
          mail: "fields.envelope",
          leaf: "fields.leaf",
        }),
      },
      { row: "fields.link" },
    ),
  },
  checkAgainst: { types: ["page", "addresses"], from: "draft", check: checkTargets },
  checkToPublish({ locales: usedIn }, id): Problems {
    if (id === DEFAULT_NAVIGATION || usedIn.some(isLocale)) return {};
    return { locales: "errors.chooseLocale" };
  },
});
