import { type Context, Hono } from "hono";
import { pathInAnyLocale } from "#domain/addresses/paths.ts";
import { localeInPath } from "#domain/addresses/redirects.ts";
import { found, notFound } from "#domain/errors.ts";
import { requirePermission } from "#domain/permissions.ts";
import { fromServers, noteVisitorAction } from "../module/loading.ts";
import { logFailure } from "../platform/log.ts";
import { anyRedirect } from "../services/addresses/redirects.ts";
import { noteUnknown } from "../services/addresses/unknown.ts";
import { openMedia } from "../services/media/serving.ts";
import { readSite } from "../services/site.ts";
import { negotiate, redirect } from "./address.ts";
import type { HonoEnv } from "./context.ts";

/** A viewer asks for a PDF in parts, of which the first counts. */
const isDownload = ({ req }: Context<HonoEnv>, { ok, headers }: Response) =>
  ok &&
  req.raw.method === "GET" &&
  headers.get("content-type") === "application/pdf" &&
  !/^bytes=(?!0-)/.test(req.header("range") ?? "");

/** A file has no locale, but the page that led to it has. After a printed code there is only the browser's. */
const localeBefore = async (c: Context<HonoEnv>) =>
  localeInPath(URL.parse(c.req.header("referer") ?? "")?.pathname ?? "") ??
  negotiate(c, (await readSite(c.get("context"))).settings.activeLocales);

export const files = new Hono<HonoEnv>()
  .get("/media/:id/:size?", async (c) => {
    const context = c.get("context");
    const id = c.req.param("id");
    const release = c.req.query("release");
    const at = release ? { release } : Number(c.req.query("at")) || undefined;
    const file = await openMedia(context, id, c.req.param("size"), c.req.raw.headers, at);
    if (file instanceof Response) {
      if (!at && isDownload(c, file))
        context.waitUntil(
          localeBefore(c).then(
            (locale) => noteVisitorAction({ ...context, locale }, "download", id),
            (error: unknown) => logFailure("counting a download", error),
          ),
        );
      return file;
    }

    if (file === "gone") {
      const { pathname, search } = new URL(c.req.url);
      const to = await anyRedirect(context, pathname + search);
      if (to) return redirect(c, to, true, false);
      if (!context.viewer.staff) noteUnknown(context, pathname);
    }

    // Someone who followed a link gets a page that says what happened.
    if (c.req.header("accept")?.includes("text/html")) {
      const login = pathInAnyLocale("accounts/professional-login", { query: { return: c.req.path } });
      return c.redirect(file === "gone" ? pathInAnyLocale("document") : login);
    }
    if (file === "restricted") requirePermission(context.viewer, "professional:read");
    throw notFound();
  })
  .on("GET", ["/go/:code", "/go/:code/"], async (c) => {
    const [shortLinks] = await fromServers("shortLinks");
    const target = await found(shortLinks).follow(c.get("context"), c.req.param("code"), c.req.raw.method === "GET");
    return c.redirect(target, 302);
  });
