import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { can, type Viewer } from "#domain/permissions.ts";
import { isWaiting, RELEASE_COOKIE } from "#domain/releases/release.ts";
import { findRelease, type Release } from "../platform/content/releases.ts";
import { releaseOfLink } from "../services/releases/preview-links.ts";
import type { HonoEnv } from "./context.ts";

/** Its name marks a request as one that no cached page may answer. */
const PREVIEW_COOKIE = "preview_session";

/** The release that staff have chosen, or that a visitor's preview link names, while it waits. */
export async function shownRelease(c: Context<HonoEnv>, viewer: Viewer): Promise<Release | undefined> {
  const named = getCookie(c, viewer.staff ? RELEASE_COOKIE : PREVIEW_COOKIE);
  if (!named || (viewer.staff && !can(viewer, "releases:read"))) return undefined;
  const release = await (viewer.staff ? findRelease(c.env, named) : releaseOfLink(c.env, named).catch(() => undefined));
  return release && isWaiting(release) ? release : undefined;
}

/** For staff the value is a release's id, and for anyone else a preview link's token. Without one, the site is shown as it is. */
export function showRelease(c: Context<HonoEnv>, value: string | undefined): void {
  const name = c.get("context").viewer.staff ? RELEASE_COOKIE : PREVIEW_COOKIE;
  if (value) setCookie(c, name, value, { httpOnly: true, sameSite: "Lax", secure: c.req.url.startsWith("https:") });
  else deleteCookie(c, name);
}
