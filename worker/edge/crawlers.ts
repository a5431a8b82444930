import { Hono, type Context } from "hono";
import { etag } from "hono/etag";
import { inLocale } from "#domain/addresses/paths.ts";
import { mergeTables, own } from "#domain/collections.ts";
import { found, notFound } from "#domain/errors.ts";
import { escapeHtml } from "#domain/html.ts";
import { DEFAULT_LOCALE, isLocale } from "#domain/locales.ts";
import { siteInBrief } from "#domain/view/site-in-brief.ts";
import { indexedPages } from "#domain/view/sitemap.ts";
import { fromServers } from "../module/loading.ts";
import { notRedirected } from "../services/addresses/redirects.ts";
import { isIndexable, readPublicSite } from "../services/site.ts";
import type { HonoEnv } from "./context.ts";

const originOf = (c: Context<HonoEnv>) => c.env.SITE_ADDRESS ?? new URL(c.req.url).origin;

function listOf(c: Context<HonoEnv>, root: string, entry: string, paths: string[]): Response {
  const entries = paths.map((path) => `<${entry}><loc>${escapeHtml(originOf(c) + path)}</loc></${entry}>`);
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("\n")}\n</${root}>\n`;
  return c.body(xml, 200, { "content-type": "application/xml; charset=utf-8", "cache-control": "no-cache" });
}

async function openLocales(c: Context<HonoEnv>) {
  const { settings } = await readPublicSite(c.get("context"), DEFAULT_LOCALE);
  return settings.live ? settings.activeLocales : [];
}

/** Always the public's view, whoever asks. */
export const crawlers = new Hono<HonoEnv>()
  .get("/robots.txt", async (c) => {
    const isOpen = isIndexable(c.env, (await readPublicSite(c.get("context"), DEFAULT_LOCALE)).settings);
    const rules = isOpen ? `Disallow: /api/\nDisallow: /go/\n\nSitemap: ${originOf(c)}/sitemap.xml` : "Disallow: /";
    return c.text(`User-agent: *\n${rules}\n`, 200, { "cache-control": "no-cache" });
  })
  .get("/sitemap.xml", async (c) =>
    listOf(
      c,
      "sitemapindex",
      "sitemap",
      (await openLocales(c)).map((locale) => `/${locale}/sitemap.xml`),
    ),
  )
  .get("/llms.txt", async (c) => {
    const [locales, context] = [await openLocales(c), c.get("context")];
    if (locales.length === 0) throw notFound();
    const site = await readPublicSite(context, DEFAULT_LOCALE);
    const feeds = (await fromServers("feeds"))
      .flatMap((ofModule) => Object.entries(ofModule))
      .filter(([, feed]) => feed.isOffered(site));
    return c.text(
      siteInBrief(
        site,
        originOf(c),
        feeds.map(([name, { about }]) => ({ name, about })),
      ),
      200,
      { "cache-control": "no-cache" },
    );
  })
  .get("/:locale/feeds/:name", etag(), async (c) => {
    const locale = c.req.param("locale");
    if (!isLocale(locale) || !(await openLocales(c)).includes(locale)) throw notFound();
    const context = { ...c.get("context"), locale };
    const feed = found(own(mergeTables(await fromServers("feeds")), c.req.param("name")));
    const site = await readPublicSite(context, locale);
    if (!feed.isOffered(site)) throw notFound();
    return c.body(await feed.render(context, site, originOf(c)), 200, {
      "content-type": `${feed.type}; charset=utf-8`,
      "cache-control": "no-cache",
    });
  })
  .get("/:locale/sitemap.xml", async (c) => {
    const locale = c.req.param("locale");
    if (!isLocale(locale) || !(await openLocales(c)).includes(locale)) throw notFound();
    const context = c.get("context");
    const site = await readPublicSite(context, locale);
    const lists = (await fromServers("sitemap")).map(async (list) => list({ ...context, locale }, site));
    const ofItems = (await Promise.all(lists)).flat().map((path) => inLocale(locale, path, site.heads));
    const pages = await notRedirected(
      context,
      [...indexedPages(site), ...ofItems].map((href) => ({ href })),
    );
    return listOf(
      c,
      "urlset",
      "url",
      pages.map(({ href }) => href),
    );
  });
