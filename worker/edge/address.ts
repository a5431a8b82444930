import type { Context } from "hono";
import { getCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { localeInPath, resolveAddress } from "../domain/addresses.ts";
import { isPageLink } from "../domain/links.ts";
import { DEFAULT_LOCALE, LOCALE_COOKIE, type Locale } from "../domain/locales.ts";
import { negotiateLocale } from "../domain/negotiation.ts";
import { findCodePage } from "../domain/pages.ts";
import { offeredLocales, reachableLocales } from "../domain/permissions.ts";
import * as site from "../services/site.ts";
import type { Edge } from "./context.ts";
import { splitDataSuffix } from "./page-key.ts";
import { isRead } from "./session.ts";

function negotiate(c: Context<Edge>, active: Locale[]): Locale {
  const offered = offeredLocales(c.get("call").viewer, active);
  const chosen = getCookie(c, LOCALE_COOKIE);
  const { country } = (c.req.raw as { cf?: { country?: string } }).cf ?? {};
  const preferences = { chosen, acceptLanguage: c.req.header("accept-language"), country };
  const locale = negotiateLocale(preferences, offered.includes(DEFAULT_LOCALE) ? active : offered);
  // A reviewer starts in one of their own locales.
  return offered.includes(locale) ? locale : (offered[0] ?? locale);
}

function redirect(c: Context<Edge>, to: string, permanent: boolean, isData: boolean): Response {
  const status = isRead(c) ? (permanent ? 301 : 302) : permanent ? 308 : 307;
  // An admin can change where a permanent redirect leads, so browsers keep it for an hour only.
  const headers: Record<string, string> = permanent
    ? { "cache-control": "private, max-age=3600" }
    : { "cache-control": "no-store", vary: "Accept-Language, Cookie" };
  if (!isData) return c.body(null, status, { ...headers, location: to });
  // fetch would follow a real redirect, and the router would never learn of it.
  const reload: Record<string, string> = isPageLink(to) ? {} : { "x-remix-reload-document": "true" };
  return c.body(null, 204, {
    "cache-control": "no-store",
    "x-remix-redirect": to,
    "x-remix-status": String(status),
    ...reload,
  });
}

/** Settles language and spelling before any page starts to stream. */
export const address = createMiddleware<Edge>(async (c, next) => {
  const url = new URL(c.req.url);
  const { pagePath, isData } = splitDataSuffix(url.pathname);
  if (isData) url.searchParams.delete("_routes");

  const call = c.get("call");
  const named = localeInPath(pagePath);
  const reads = findCodePage(pagePath.split("/").slice(2))?.reads;
  // If it fails, the page that waits for it says so.
  if (named && reads) call.waitUntil(call.content.bundle(reads, named, "public").catch(() => {}));
  const core = await site.core(call, named ?? DEFAULT_LOCALE);
  const { activeLocales, analytics } = core.site;
  const resolution = resolveAddress(pagePath + url.search, {
    directory: core.directory,
    reachable: reachableLocales(call.viewer, activeLocales),
    negotiate: () => negotiate(c, activeLocales),
  });

  switch (resolution.kind) {
    case "malformed":
      return c.text("The address has a broken percent escape.", 400);
    case "no-page":
      return c.text("Not found", 404);
    case "redirect":
      return redirect(c, resolution.to, resolution.permanent, isData);
    case "page":
      call.locale = resolution.locale;
      c.set("page", resolution);
      c.set("scriptOrigin", URL.parse(analytics.script)?.origin);
      return next();
  }
});
