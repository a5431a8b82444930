import type { Context, Handler } from "hono";
import { RouterContextProvider, createRequestHandler, type RequestHandler, type ServerBuild } from "react-router";
import { translatorFor } from "#messages/index.ts";
import { explainFailure } from "../platform/database.ts";
import { describeError } from "../platform/log.ts";
import { pageContext, type HonoEnv } from "./context.ts";
import { CACHED_PAGE_CONTROL, cacheWhenFinished, cachedResponse } from "./page-cache.ts";
import { declaredUrl } from "./page-key.ts";
import { showRelease } from "./release-cookies.ts";
import { hasCredentials, setSessionCookie, signOut } from "./session.ts";

const loadBuild = () => import("virtual:react-router/server-build") as Promise<ServerBuild>;
let handler: RequestHandler | undefined;

async function render(c: Context<HonoEnv>, request: Request): Promise<Response> {
  // Given a function, React Router rebuilds its route table for each request, which only hot reload needs.
  handler ??= createRequestHandler(import.meta.env.DEV ? loadBuild : await loadBuild(), import.meta.env.MODE);
  const context = c.get("context");
  const requestId = c.get("requestId");
  const url = new URL(request.url);
  const state = { failed: false };
  c.set("render", state);

  const routerContext = new RouterContextProvider();
  routerContext.set(pageContext, {
    ...c.get("page"),
    context: { ...context, spelling: "local" },
    t: translatorFor(context.locale),
    viewer: context.viewer,
    query: url.searchParams,
    origin: c.env.SITE_ADDRESS ?? url.origin,
    preview: context.content.isPreview,
    nonce: c.get("nonce"),
    requestId,
    setSessionCookie: (session) => setSessionCookie(c, session),
    endSessions: () => signOut(c),
    showRelease: (value) => showRelease(c, value),
    askToWait: (seconds) => c.header("retry-after", String(seconds)),
    explainFailure,
    reportFailure(error) {
      state.failed = true;
      console.error(JSON.stringify({ id: requestId, error: describeError(error) }));
    },
  });
  return handler(request, routerContext);
}

/** Streams a page. One that may be cached is rendered from its declared address alone, without headers or cookies. */
export const renderPage: Handler<HonoEnv> = async (c) => {
  const { route } = c.get("page");
  if (!route.cached || c.req.raw.method !== "GET" || hasCredentials(c.req.raw)) {
    const response = await render(c, c.req.raw);
    // Through Hono, so that the answer gets the cookies that an action has set.
    return c.newResponse(response.body, response);
  }

  const url = declaredUrl(new URL(c.req.url), route);
  const cached = cachedResponse(c, url);
  if (cached) return cached;

  const response = await render(c, new Request(url));
  if (response.ok) response.headers.set("cache-control", CACHED_PAGE_CONTROL);
  return cacheWhenFinished(c, url, response);
};
