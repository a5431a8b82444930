import type { Context, Handler } from "hono";
import { RouterContextProvider, createRequestHandler, type RequestHandler, type ServerBuild } from "react-router";
import { describeError } from "../platform/log.ts";
import { servicesFor } from "../services/index.ts";
import { pageContext, type Edge } from "./context.ts";
import { KEPT_CACHE_CONTROL, keepWhenFinished, keptResponse } from "./page-cache.ts";
import { declaredUrl } from "./page-key.ts";
import { hasCredentials, isPreview, keepSession, signOut } from "./session.ts";

const loadBuild = () => import("virtual:react-router/server-build") as Promise<ServerBuild>;
let handler: RequestHandler | undefined;

async function render(c: Context<Edge>, request: Request): Promise<Response> {
  // Given a function, React Router rebuilds its route table for each request, which only hot reload needs.
  handler ??= createRequestHandler(import.meta.env.DEV ? loadBuild : await loadBuild(), import.meta.env.MODE);
  const call = c.get("call");
  const requestId = c.get("requestId");
  const url = new URL(request.url);
  const state = { failed: false };
  c.set("render", state);

  const context = new RouterContextProvider();
  context.set(pageContext, {
    ...c.get("page"),
    services: servicesFor(call),
    viewer: call.viewer,
    query: url.searchParams,
    origin: c.env.SITE_ADDRESS ?? url.origin,
    preview: isPreview(c, call.viewer),
    nonce: c.get("nonce"),
    requestId,
    keepSession: (session) => keepSession(c, session),
    endSessions: () => signOut(c),
    askToWait: (seconds) => c.header("retry-after", String(seconds)),
    reportFailure(error) {
      state.failed = true;
      console.error(JSON.stringify({ id: requestId, error: describeError(error) }));
    },
  });
  return handler(request, context);
}

/** Streams a page. One that may be kept is rendered from its declared address alone, without headers or cookies. */
export const renderPage: Handler<Edge> = async (c) => {
  const { rule } = c.get("page");
  if (!rule.kept || c.req.raw.method !== "GET" || hasCredentials(c.req.raw)) {
    const response = await render(c, c.req.raw);
    // Through Hono, so that the answer gets the cookies that an action has set.
    return c.newResponse(response.body, response);
  }

  const url = declaredUrl(new URL(c.req.url), rule);
  const kept = keptResponse(c, url);
  if (kept) return kept;

  const response = await render(c, new Request(url));
  if (response.ok) response.headers.set("cache-control", KEPT_CACHE_CONTROL);
  return keepWhenFinished(c, url, response);
};
