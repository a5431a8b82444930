import type { Context } from "hono";
import { createMiddleware } from "hono/factory";
import type { PageAddress } from "#domain/addresses/resolve.ts";
import { logRequest } from "../platform/log.ts";
import type { HonoEnv, Render } from "./context.ts";
import { pagePolicy, secure } from "./headers.ts";

/** Ids in a path can be secrets, and a path that is no page can be anything, so the log names the route. */
export function routeOf(c: Context<HonoEnv>): string {
  const page = c.get("page") as PageAddress | undefined;
  if (page) return `/${page.locale}/${page.route.path}`;
  return c.get("route") ?? /^\/(media|go)\//.exec(c.req.path)?.[0] ?? "*";
}

function policyOf(c: Context<HonoEnv>): string {
  const { scripts, isStreamed, nonce } = (c.get("render") as Render | undefined) ?? {};
  return pagePolicy(scripts ?? [], c.get("scriptOrigin"), !scripts || isStreamed ? nonce : undefined);
}

/** What every answer gets: an id, security headers, the source that it came from, and one line in the log. */
export const commonHeaders = createMiddleware<HonoEnv>(async (c, next) => {
  const started = Date.now();
  const requestId = crypto.randomUUID();
  c.set("requestId", requestId);

  await next();

  const { status } = c.res;
  // A cached page comes with all its headers.
  const context = c.get("cachedIn") ? undefined : c.get("context");
  if (context) {
    const { headers } = c.res;
    secure(headers, () => policyOf(c));
    headers.set("x-request-id", requestId);
    headers.set("server-timing", `cache;desc=${context.content.source}`);
    const signedIn = context.viewer.staff ?? context.viewer.professional;
    const isFile = headers.has("content-disposition") && headers.has("cache-control");
    const { isPreview } = context.content;
    if (isPreview) headers.set("x-robots-tag", "noindex");
    if ((isPreview && !(signedIn && isFile)) || (signedIn && !isFile) || !headers.has("cache-control"))
      headers.set("cache-control", "private, no-store");
  }

  const cache = context?.content.source ?? c.get("cachedIn") ?? "";
  logRequest({ id: requestId, method: c.req.method, route: routeOf(c), status, ms: Date.now() - started, cache });
});
