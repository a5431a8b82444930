import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { can, type Viewer } from "#domain/permissions.ts";
import { isWaiting, RELEASE_COOKIE } from "#domain/releases/release.ts";
import { findRelease, type Release } from "../platform/content/releases.ts";
import { releaseOfLink } from "../services/releases/preview-links.ts";
import type { HonoEnv } from "./context.ts";

/** Its name marks a request as one that no cached page may answer. */
const PREVIEW_COOKIE = "preview_session";

/** Starts to read the release that the staff's cookie names, before it is known who has sent it. */
export function readChosenRelease(c: Context<HonoEnv>): Promise<Release | undefined> | undefined {
  const id = getCookie(c, RELEASE_COOKIE);
  const reading = id ? findRelease(c.env, id) : undefined;
  // Its failure matters only if they turn out to be staff, and it is then awaited.
  reading?.catch(() => {});
  return reading;
}

/** The release that staff have chosen, or that a visitor's preview link names, while it waits. */
export async function shownRelease(
  c: Context<HonoEnv>,
  viewer: Viewer,
  chosen: Promise<Release | undefined> | undefined,
): Promise<Release | undefined> {
  if (viewer.staff && !can(viewer, "releases:read")) return undefined;
  const link = getCookie(c, PREVIEW_COOKIE);
  const release = await (viewer.staff ? chosen : link ? releaseOfLink(c.env, link).catch(() => undefined) : undefined);
  return release && isWaiting(release) ? release : undefined;
}

/** For staff the value is a release's id, and for anyone else a preview link's token. Without one, the site is shown as it is. */
export function showRelease(c: Context<HonoEnv>, value: string | undefined): void {
  const name = c.get("context").viewer.staff ? RELEASE_COOKIE : PREVIEW_COOKIE;
  if (value) setCookie(c, name, value, { httpOnly: true, sameSite: "Lax", secure: c.req.url.startsWith("https:") });
  else deleteCookie(c, name);
}
