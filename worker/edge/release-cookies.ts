import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { can, type Viewer } from "#domain/permissions.ts";
import { isWaiting, RELEASE_COOKIE } from "#domain/releases/release.ts";
import { findRelease, type Release } from "../platform/content/releases.ts";
import { releaseOfLink } from "../services/releases/preview-links.ts";
import type { HonoEnv } from "./context.ts";

/** Its name marks a request as one that no cached page may answer. */
const PREVIEW_COOKIE = "preview_session";

/** The release that the staff's cookie names, before it is known who has sent it. A failure waits until it is needed. */
export async function chosenRelease(
  c: Context<HonoEnv>,
): Promise<PromiseSettledResult<Release | undefined> | undefined> {
  const id = getCookie(c, RELEASE_COOKIE);
  return id ? (await Promise.allSettled([findRelease(c.env, id)]))[0] : undefined;
}

/** The release that staff have chosen, or that a visitor's preview link names, while it waits. */
export async function shownRelease(
  c: Context<HonoEnv>,
  viewer: Viewer,
  chosen: Awaited<ReturnType<typeof chosenRelease>>,
): Promise<Release | undefined> {
  if (viewer.staff && !can(viewer, "releases:read")) return undefined;
  if (viewer.staff && chosen?.status === "rejected") throw chosen.reason;
  const link = !viewer.staff && getCookie(c, PREVIEW_COOKIE);
  const ofStaff = viewer.staff && chosen?.status === "fulfilled" ? chosen.value : undefined;
  const release = link ? await releaseOfLink(c.env, link).catch(() => undefined) : ofStaff;
  return release && isWaiting(release) ? release : undefined;
}

/** For staff the value is a release's id, and for anyone else a preview link's token. Without one, the site is shown as it is. */
export function showRelease(c: Context<HonoEnv>, value: string | undefined): void {
  const name = c.get("context").viewer.staff ? RELEASE_COOKIE : PREVIEW_COOKIE;
  if (value) setCookie(c, name, value, { httpOnly: true, sameSite: "Lax", secure: c.req.url.startsWith("https:") });
  else deleteCookie(c, name);
}
