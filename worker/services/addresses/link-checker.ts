import { sql } from "drizzle-orm";
import { isPageLink, pathOf, withoutOrigin } from "#domain/addresses/links.ts";
import { localeInPath } from "#domain/addresses/redirects.ts";
import { lookUp, mapValues } from "#domain/collections.ts";
import { type ItemKey, type TypeName, keyOf } from "#domain/content-types/index.ts";
import { languageOf, type Locale } from "#domain/locales.ts";
import type { Audience } from "#domain/view/audience.ts";
import type { SiteView } from "#domain/view/site.ts";
import { fromServers } from "#worker/module/loading.ts";
import { activeLocalesOf, asIn } from "#worker/platform/content/queries.ts";
import { type AppContext, asWritten } from "../context.ts";
import { fromEachSite } from "../site.ts";
import { type Followed, resolverFor } from "./links.ts";
import { anyRedirect } from "./redirects.ts";

/** What a locale shows, as far as notes on links need it. */
export interface CheckedSite extends Pick<SiteView, "locale" | "texts"> {
  pageIds: Set<string>;
}

export interface LinkChecker {
  /** Those of the active locales. */
  sites: CheckedSite[];
  resolveIn(locale: Locale, link: string, language?: string): Followed | undefined;
  /** It leads nowhere in the locale that it names, or else in any. */
  isDead(link: string): boolean;
}

const FILE_OR_SHORT_LINK = /^\/(media|go)\/([\w-]+)(?:\/[^/]+)?$/;

function itemAt(path: string, shortLink: TypeName | undefined): ItemKey | undefined {
  const [, folder, id = ""] = FILE_OR_SHORT_LINK.exec(pathOf(path)) ?? [];
  const type = folder === "go" ? shortLink : folder && "media";
  return type ? { type, id: id.toLowerCase() } : undefined;
}

/** Other sites and static files are not asked. */
export function canBeChecked({ env }: AppContext, link: string): boolean {
  const path = withoutOrigin(link, env.SITE_ADDRESS);
  return isPageLink(path) || FILE_OR_SHORT_LINK.test(pathOf(path));
}

/** Those of some paths that name a file or a short link which this audience cannot open. */
async function goneItems(context: AppContext, paths: string[], audience: Audience): Promise<Set<string>> {
  const [shortLinks] = await fromServers("shortLinks");
  const wanted = paths.flatMap((path) => [itemAt(path, shortLinks?.type) ?? []].flat().map((key) => ({ path, key })));
  if (wanted.length === 0) return new Set();
  const queries = context.content.queries();
  const open = await queries.rows<ItemKey>(
    sql`select type, id from (${queries.withKeys(wanted.map(({ key }) => key))}) cross join summaries using (type, id, revision)
      where coalesce(data ->> 'audience', 'public') in ('public', ${audience})`,
  );
  const there = new Set(open.map(keyOf));
  const missing = wanted.filter(({ key }) => !there.has(keyOf(key))).map(({ path }) => path);
  const targets = await Promise.all(missing.map((path) => anyRedirect(context, path)));
  return new Set(missing.filter((_, index) => !targets[index]));
}

/** Looks at some links from every active locale. Of the texts it keeps those of `blocks`. */
export async function linkChecker(
  asking: AppContext,
  links: string[],
  audience: Audience,
  blocks: string[] = [],
): Promise<LinkChecker> {
  const context = await asWritten(asking);
  const asPath = (link: string) => withoutOrigin(link, context.env.SITE_ADDRESS);
  const gone = await goneItems(context, links.map(asPath), audience);
  const activeLocales = await activeLocalesOf(context.env, asIn(context.release));
  const sites = await fromEachSite(
    { ...context, spelling: "stored" },
    activeLocales,
    audience,
    async ({ locale, directory, named, pages, texts }) => ({
      locale,
      pageIds: new Set(Object.values(pages).map(({ id }) => id)),
      texts: Object.fromEntries(lookUp(texts, blocks).map((text) => [text.frontendId, text])),
      resolve: await resolverFor(context, { locale, directory, named, pages: mapValues(pages, () => true) }, links),
    }),
  );
  const byLocale = new Map(sites.map(({ locale, resolve }) => [locale, resolve]));
  const resolveIn: LinkChecker["resolveIn"] = (locale, link, language) => byLocale.get(locale)?.(link, language);
  return {
    sites,
    resolveIn,
    isDead(link) {
      const named = localeInPath(asPath(link));
      const locales = named && byLocale.has(named) ? [named] : [...byLocale.keys()];
      return gone.has(asPath(link)) || locales.every((locale) => !resolveIn(locale, link, languageOf(locale))?.href);
    },
  };
}
