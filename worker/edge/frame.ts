import type { Context } from "hono";
import { createMiddleware } from "hono/factory";
import type { PageAddress } from "../domain/addresses.ts";
import { logRequest } from "../platform/log.ts";
import type { Edge } from "./context.ts";
import { newNonce, secure } from "./headers.ts";

/** Ids in a path can be secrets, and a path that is no page can be anything, so the log names the route. */
export function routeOf(c: Context<Edge>): string {
  const page = c.get("page") as PageAddress | undefined;
  if (page) return `/${page.locale}/${page.rule.path}`;
  return c.get("route") ?? /^\/(media|go)\//.exec(c.req.path)?.[0] ?? "*";
}

/** What every answer gets: an id, security headers, the source that it came from, and one line in the log. */
export const frame = createMiddleware<Edge>(async (c, next) => {
  const started = Date.now();
  const requestId = crypto.randomUUID();
  c.set("requestId", requestId);
  c.set("nonce", newNonce());
  await next();

  const { status } = c.res;
  // A kept page comes with all its headers.
  const call = c.get("isKept") ? undefined : c.get("call");
  if (call) {
    const { headers } = c.res;
    secure(headers, c.get("nonce"), c.get("scriptOrigin"));
    headers.set("x-request-id", requestId);
    headers.set("server-timing", `cache;desc=${call.content.source}`);
    const signedIn = call.viewer.staff ?? call.viewer.professional;
    const isFile = headers.has("content-disposition") && headers.has("cache-control");
    if ((signedIn && !isFile) || !headers.has("cache-control")) headers.set("cache-control", "private, no-store");
  }

  const cache = call?.content.source ?? "page";
  logRequest({ id: requestId, method: c.req.method, route: routeOf(c), status, ms: Date.now() - started, cache });
});
