import type { Context, Handler } from "hono";
import { RouterContextProvider, createRequestHandler, type RequestHandler, type ServerBuild } from "react-router";
import { withAliases } from "#domain/addresses/aliases.ts";
import type { Heads } from "#domain/addresses/paths.ts";
import type { Locale } from "#domain/locales.ts";
import { FROM_SCRIPT, GO_TO, REMEMBER_LOCALE, consentIn } from "#domain/preferences.ts";
import { translatorFor } from "#messages/index.ts";
import { explainFailure } from "../platform/database.ts";
import { logFailedRequest } from "../platform/log.ts";
import { readSite } from "../services/site.ts";
import { pageContext, type HonoEnv, type Render } from "./context.ts";
import { hasCredentials } from "./credentials.ts";
import { CACHED_PAGE_CONTROL, cacheWhenFinished } from "./page-cache.ts";
import { declaredUrl } from "./page-key.ts";
import { showRelease } from "./release-cookies.ts";
import { isRead, requireOwnOrigin, setPreference, setSessionCookie, signOut } from "./session.ts";

let hydrating: Awaited<ReturnType<typeof loadRouter>> | undefined;
let reading: RequestHandler | undefined;

async function loadRouter() {
  const build = (await import("virtual:react-router/server-build")) as ServerBuild;
  const shared = createRequestHandler(build, import.meta.env.MODE);
  const latest = new Map<Locale, { key: string; handler: RequestHandler }>();

  /** The router matches addresses itself, here and in the browser, so it must know a locale's own. */
  return function handlerFor(locale: Locale, heads: Heads): RequestHandler {
    const key = JSON.stringify(heads);
    if (key !== "{}" && latest.get(locale)?.key !== key) {
      const assets = { ...build.assets, routes: withAliases(build.assets.routes, locale, heads) };
      const aliased = { ...build, assets, routes: withAliases(build.routes, locale, heads) };
      latest.set(locale, { key, handler: createRequestHandler(aliased, import.meta.env.MODE) });
    }
    return (key !== "{}" && latest.get(locale)?.handler) || shared;
  };
}

/** Hot reload replaces both builds. */
async function loadHandler(c: Context<HonoEnv>, heads: Heads): Promise<RequestHandler> {
  const { viewer, locale } = c.get("context");
  if (viewer.staff ?? c.get("page").route.download ?? c.req.path.endsWith(".data")) {
    if (!hydrating || import.meta.env.DEV) hydrating = await loadRouter();
    return hydrating(locale, heads);
  }
  if (!reading || import.meta.env.DEV) reading = (await import("virtual:reading-build")).default;
  return reading;
}

async function render(c: Context<HonoEnv>, request: Request): Promise<Response> {
  const context = c.get("context");
  const requestId = c.get("requestId");
  const url = new URL(request.url);
  const state: Render = { failed: false, nonce: crypto.randomUUID().replaceAll("-", "") };
  c.set("render", state);

  const { heads } = await readSite(context);
  const routerContext = new RouterContextProvider();
  routerContext.set(pageContext, {
    ...c.get("page"),
    context: { ...context, spelling: "local" },
    t: translatorFor(context.locale),
    viewer: context.viewer,
    heads,
    query: url.searchParams,
    origin: c.env.SITE_ADDRESS ?? url.origin,
    preview: context.content.isPreview,
    nonce: state.nonce,
    requestId,
    consent: consentIn(c.req.header("cookie")),
    setPreference: (name, value) => setPreference(c, name, value),
    setSessionCookie: (session) => setSessionCookie(c, session),
    endSessions: () => signOut(c),
    showRelease: (value) => showRelease(c, value),
    askToWait: (seconds) => c.header("retry-after", String(seconds)),
    explainFailure,
    reportReadingPage: (page) => Object.assign(state, page),
    reportFailure(error) {
      state.failed = true;
      logFailedRequest(requestId, error);
    },
  });
  return (await loadHandler(c, heads))(request, routerContext);
}

/** Streams a page. One that may be cached is rendered from its declared address alone, without headers or cookies. */
export const renderPage: Handler<HonoEnv> = async (c) => {
  const { route } = c.get("page");
  if (!isRead(c) && c.req.header("origin")) requireOwnOrigin(c);
  const setsCookie = c.req.query(REMEMBER_LOCALE) !== undefined;
  if (!route.cached || c.req.raw.method !== "GET" || hasCredentials(c.req.raw) || setsCookie) {
    const response = await render(c, c.req.raw);
    // Through Hono, so that the answer gets the cookies that an action has set.
    const next = c.req.header(FROM_SCRIPT) && response.headers.get("location");
    // `fetch` would follow a redirect, and the page would be loaded twice.
    return next ? c.body(null, 204, { [GO_TO]: next }) : c.newResponse(response.body, response);
  }

  const url = declaredUrl(new URL(c.req.url), route);

  const response = await render(c, new Request(url));
  if (response.ok) response.headers.set("cache-control", CACHED_PAGE_CONTROL);
  return cacheWhenFinished(c, url, response);
};
