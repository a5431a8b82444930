import type { Context } from "hono";
import { createMiddleware } from "hono/factory";
import { pathOf } from "#domain/addresses/links.ts";
import { findRoute } from "#domain/addresses/match.ts";
import { decodeSegments, localeInPath, redirectKey } from "#domain/addresses/redirects.ts";
import { consentIn, REMEMBER_LOCALE } from "#domain/preferences.ts";
import { rulesFor } from "../services/addresses/redirects.ts";
import { routeOf } from "./common-headers.ts";
import type { HonoEnv } from "./context.ts";
import { hasCredentials } from "./credentials.ts";
import { etagOf, isUnchanged } from "./finished-page.ts";
import { INERT, isHtml, pagePolicy, SECURITY_HEADERS } from "./headers.ts";
import { findKeptPage, keepPage } from "./kept-pages.ts";
import { declaredUrl, splitDataSuffix } from "./page-key.ts";

/** Cached pages may not be shared by a proxy, since they follow the consent cookie and a save must show within seconds. */
export const CACHED_PAGE_CONTROL = "private, no-cache";

/**
 * For a request that must wait for the version, spells its address otherwise, or meets an isolate that lacks its page.
 * It runs before the address is resolved, which would need the site's bundles.
 */
export const cachedPages = createMiddleware<HonoEnv>(async (c, next) => {
  const url = new URL(c.req.url);
  const { pagePath } = splitDataSuffix(url.pathname);
  const route = findRoute(decodeSegments(pagePath)?.slice(1) ?? []);
  const mayBeCached = localeInPath(pagePath) && (!route || route.cached) && !url.searchParams.has(REMEMBER_LOCALE);
  if (!mayBeCached || c.req.raw.method !== "GET" || hasCredentials(c.req.raw) || import.meta.env.DEV) return next();
  const version = await c.get("context").content.version();
  const declared = declaredUrl(url, route);
  const kept = version && (await findKeptPage(c.env, version.id, declared));
  if (!kept || (!kept.page.stored.takesAnyQuery && declared !== url.href)) return next();

  c.set("cachedIn", kept.source);
  c.set("route", kept.page.stored.route);
  const response = kept.page.answer(c.req.raw, c.get("requestId"));
  response.headers.set("server-timing", `cache;desc=${kept.source}`);
  return response;
});

/** The version that all of a page's content came from, if it has rendered without a failure so far. */
function versionOfPage(c: Context<HonoEnv>): string | undefined {
  const { content } = c.get("context");
  return content.coherent && !c.get("render").failed ? content.peekVersion()?.id : undefined;
}

async function keep(c: Context<HonoEnv>, url: string, response: Response): Promise<void> {
  const path = redirectKey(splitDataSuffix(new URL(url).pathname).pagePath);
  const { finished, scripts = [] } = c.get("render");
  const [text, redirects] = await Promise.all([
    finished?.() ?? response.clone().text(),
    rulesFor(c.get("context"), path),
  ]);
  const version = versionOfPage(c);
  if (!version) return;
  await keepPage(c.env, version, url, {
    text,
    headers: {
      ...SECURITY_HEADERS,
      "content-security-policy": isHtml(response.headers) ? pagePolicy(scripts, c.get("scriptOrigin")) : INERT,
      "content-type": response.headers.get("content-type") ?? "",
      ...(response.headers.has("x-remix-response") && { "x-remix-response": "yes" }),
      "cache-control": CACHED_PAGE_CONTROL,
      "server-timing": "cache;desc=page",
    },
    takesAnyQuery: !Object.keys(redirects).some((rule) => pathOf(rule) === path),
    route: routeOf(c),
  });
}

/** Lets the page leave, and keeps it if it ends well: status 200, one version, no failure, no cookie. */
export function cacheWhenFinished(c: Context<HonoEnv>, url: string, response: Response): Response {
  if (response.status !== 200 || response.headers.has("set-cookie") || import.meta.env.DEV) return response;
  c.get("context").waitUntil(keep(c, url, response).catch(() => {}));
  // A stream has scripts with a nonce, which the policy of a later 304 would block.
  const version = c.get("render").isStreamed || c.req.path.endsWith(".data") ? undefined : versionOfPage(c);
  if (!version) return response;
  const etag = etagOf(version, consentIn(c.req.header("cookie")));
  response.headers.set("etag", etag);
  return isUnchanged(c.req.raw, etag) ? new Response(null, { status: 304, headers: response.headers }) : response;
}
