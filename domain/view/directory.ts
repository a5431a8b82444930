import type { Directory } from "../addresses/directory.ts";
import { LEGAL_PAGES, NAMED_ROUTES } from "../addresses/match.ts";
import { otherNames } from "../addresses/names.ts";
import type { Heads } from "../addresses/paths.ts";
import { own, unique } from "../collections.ts";
import { isReserved, routeHeads } from "../content-types/addresses.ts";
import { valueAt } from "../content/walk.ts";
import { type Locale, MARKETS, type Market, type Translated, localesOf, translate } from "../locales.ts";
import type { Snapshot } from "./snapshot.ts";

function viewHeads(content: Snapshot): Pick<Directory, "ownHeads" | "sharedHeads"> {
  const pages = content.all("page").map(({ data }) => data);
  const setting = content.setting("addresses");
  const routes = routeHeads(setting);
  const taken = new Set(pages.map(({ path }) => path));

  const ofRoutes = [...Map.groupBy(routes, ({ shared }) => shared)].map(([shared, heads]): [string, Translated] => [
    shared,
    Object.fromEntries(heads.map(({ locale, head }) => [locale, head])),
  ]);
  const ofPages = pages.flatMap(({ path, slug }): [string, Translated][] =>
    Object.keys(slug).length > 0 ? [[path, slug]] : [],
  );
  const ownHeads = [...ofRoutes, ...ofPages];
  // Later entries win, so a former head yields to whoever has it now.
  const sharedHeads = [
    ...Object.entries(setting.former),
    ...pages.flatMap((page) => [...page.formerPaths, ...otherNames(page)].map((name) => [name, page.path] as const)),
    ...ownHeads.flatMap(([shared, heads]) => Object.values(heads).map((head) => [head, shared] as const)),
  ];
  return {
    ownHeads: Object.fromEntries(ownHeads),
    sharedHeads: Object.fromEntries(sharedHeads.filter(([head]) => !taken.has(head))),
  };
}

const FLAGS = unique(NAMED_ROUTES.flatMap(({ needs }) => needs ?? []));

/** Whether a market has the pages that need a flag of its settings. Without their module it has not. */
export const marketHas = (content: Snapshot, market: Market, flag: string): boolean =>
  FLAGS.includes(flag) && valueAt(content.setting("market", market), [flag]) === true;

export function viewDirectory(content: Snapshot): Directory {
  const having = (flag: string) => localesOf(MARKETS.filter((market) => marketHas(content, market, flag)));
  const pages = content.all("page").map(({ data: { path, markets, audience, parent } }) => {
    const above = parent ? content.find("page", parent)?.data.path : undefined;
    return [
      path,
      { locales: localesOf(markets), professional: audience === "professional", ...(above && { parent: above }) },
    ] as const;
  });

  return {
    pages: Object.fromEntries(pages),
    ...viewHeads(content),
    features: Object.fromEntries(FLAGS.map((flag) => [flag, having(flag)])),
  };
}

/** A locale's own heads of all that code links to by name. */
export function viewRouteHeads({ ownHeads }: Directory, locale: Locale): Heads {
  const linked = Object.keys(ownHeads).filter(
    (head) => LEGAL_PAGES.includes(head) || isReserved(head.replace("/", "")),
  );
  const heads = linked.map((head) => [head, translate(own(ownHeads, head) ?? {}, locale) || head] as const);
  return Object.fromEntries(heads.filter(([shared, head]) => head !== shared));
}
