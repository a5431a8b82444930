import { Hono } from "hono";
import { isLocale } from "#domain/locales.ts";
import { staffCatalogueFor } from "#messages/index.ts";
import { SECURITY_HEADERS } from "./headers.ts";

/** The address names the build, so the browser keeps it. A page of another build gets today's, and must not keep those. */
export const staffMessages = new Hono().get("/assets/messages/:build/:locale", (c) => {
  const { build, locale } = c.req.param();
  if (!isLocale(locale)) return c.notFound();
  const isConstant = build === import.meta.env.BUILD_ID && !import.meta.env.DEV;
  return c.json(staffCatalogueFor(locale), 200, {
    ...SECURITY_HEADERS,
    "cache-control": isConstant ? "public, max-age=31536000, immutable" : "no-store",
  });
});
