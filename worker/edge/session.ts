import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { findRoute } from "#domain/addresses/match.ts";
import { localeInPath, segmentsAfterLocale } from "#domain/addresses/redirects.ts";
import { AppError } from "#domain/errors.ts";
import { DEFAULT_LOCALE } from "#domain/locales.ts";
import { type AccountKind, type Viewer, can, requireSameAccounts } from "#domain/permissions.ts";
import { PREFERENCE_SECONDS } from "#domain/preferences.ts";
import { RELEASE_COOKIE } from "#domain/releases/release.ts";
import { SECOND } from "#domain/time.ts";
import { ContentReader } from "../platform/content/reader.ts";
import { logFailure } from "../platform/log.ts";
import { randomToken } from "../platform/secrets.ts";
import { TOKEN_PREFIX, viewerOfToken } from "../services/accounts/api-tokens.ts";
import {
  BROWSER_LIFETIME,
  SESSION_LIFETIME,
  type Session,
  endSessions,
  viewerOf,
} from "../services/accounts/sessions.ts";
import type { HonoEnv } from "./context.ts";
import { bearerIn, hasCredentials } from "./credentials.ts";
import { splitDataSuffix } from "./page-key.ts";
import { readChosenRelease, shownRelease } from "./release-cookies.ts";

const COOKIES: Record<AccountKind, string> = { staff: "staff_session", professional: "professional_session" };

/** Outlasts a session, so that a browser that has signed in before is known again. */
const BROWSER_COOKIE = "browser";

export const isRead = (c: Context<HonoEnv>): boolean => c.req.method === "GET" || c.req.method === "HEAD";

const bearerToken = ({ headers }: Request) => bearerIn(headers);
const cookieTokens = (c: Context<HonoEnv>) => Object.values(COOKIES).flatMap((name) => getCookie(c, name) ?? []);

export function setSessionCookie(c: Context<HonoEnv>, { kind, token }: Session): void {
  const secure = c.req.url.startsWith("https:");
  setCookie(c, COOKIES[kind], token, { httpOnly: true, sameSite: "Lax", secure, maxAge: SESSION_LIFETIME / SECOND });
  const { browser } = c.get("context");
  if (browser)
    setCookie(c, BROWSER_COOKIE, browser, {
      httpOnly: true,
      sameSite: "Lax",
      secure,
      maxAge: BROWSER_LIFETIME / SECOND,
    });
}

/** A cookie that the site's script reads and writes too. */
export function setPreference(c: Context<HonoEnv>, name: string, value: string): void {
  setCookie(c, name, value, { sameSite: "Lax", secure: c.req.url.startsWith("https:"), maxAge: PREFERENCE_SECONDS });
}

export async function signOut(c: Context<HonoEnv>): Promise<void> {
  await endSessions(c.env, presentedTokens(c));
  for (const name of [...Object.values(COOKIES), RELEASE_COOKIE])
    if (name !== RELEASE_COOKIE || getCookie(c, name)) deleteCookie(c, name);
}

function presentedTokens(c: Context<HonoEnv>): string[] {
  const bearer = bearerToken(c.req.raw);
  return bearer ? [bearer] : cookieTokens(c);
}

/** A browser adds cookies to another site's requests too, but it says where they come from. */
export function requireOwnOrigin(c: Context<HonoEnv>): void {
  const origin = c.req.header("origin");
  if (origin ? origin === new URL(c.req.url).origin : c.req.header("sec-fetch-site") === "same-origin") return;
  throw new AppError("forbidden", "errors.foreignOrigin");
}

async function identify(c: Context<HonoEnv>): Promise<Viewer> {
  const bearer = bearerToken(c.req.raw);
  // A program has no business on the screens, where accounts are made and changed.
  if (bearer?.startsWith(TOKEN_PREFIX))
    return /^\/(api|media)\//.test(c.req.path) ? viewerOfToken(c.env, bearer, c.req.path) : {};
  const tokens = hasCredentials(c.req.raw) ? presentedTokens(c) : [];
  if (tokens.length === 0) return {};
  if (!isRead(c) && !bearerToken(c.req.raw)) requireOwnOrigin(c);
  try {
    return await viewerOf(c.env, tokens);
  } catch (error) {
    // While D1 is down, people who are signed in can still read what visitors can.
    if (!isRead(c)) throw error;
    logFailure("reading a session", error);
    return {};
  }
}

const isPreview = (c: Context<HonoEnv>, viewer: Viewer): boolean =>
  c.req.query("preview") === "1" && can(viewer, "content:read");

/** In the back office, `audience` is a list's filter. */
const isProfessionalView = (c: Context<HonoEnv>, viewer: Viewer): boolean =>
  c.req.query("audience") === "professional" &&
  can(viewer, "content:read") &&
  !findRoute(segmentsAfterLocale(splitDataSuffix(c.req.path).pagePath))?.name.startsWith("office/");

/** Finds out who is asking, and gives them their way to the content. */
export const session = createMiddleware<HonoEnv>(async (c, next) => {
  const waitUntil = (work: Promise<unknown>) => c.executionCtx.waitUntil(work);
  const client = c.req.header("cf-connecting-ip") ?? "local";
  const visitor = {
    env: c.env,
    waitUntil,
    viewer: {},
    locale: DEFAULT_LOCALE,
    client,
    browser: getCookie(c, BROWSER_COOKIE) ?? randomToken(),
    agent: c.req.header("user-agent"),
    spelling: "stored",
    receipt: {},
    content: new ContentReader(c.env, waitUntil, "cached"),
  } as const;
  c.set("context", visitor);

  // What a signed-in person's page will need is asked for beside their session, in one round trip.
  const fresh = new ContentReader(c.env, waitUntil, "fresh");
  const mayBeStaff = Boolean(getCookie(c, COOKIES.staff) ?? bearerToken(c.req.raw));
  if (hasCredentials(c.req.raw) && localeInPath(c.req.path)) void (mayBeStaff ? fresh : visitor.content).version();
  const chosen = mayBeStaff ? readChosenRelease(c) : undefined;
  const identified = await identify(c);
  requireSameAccounts(identified, c.req.header("x-shown-for") ?? "");
  const release = bearerToken(c.req.raw) ? undefined : await shownRelease(c, identified, chosen);
  // Whoever holds a preview link sees what the public will, even if they are a professional.
  const viewer = release && !identified.staff ? {} : identified;
  const mode = release ? { release: release.id, edition: release.edition } : isPreview(c, viewer) ? "drafts" : "fresh";
  c.set("context", {
    ...visitor,
    viewer,
    content: mode === "fresh" ? (viewer.staff ? fresh : visitor.content) : new ContentReader(c.env, waitUntil, mode),
    release: viewer.staff && release?.id,
    shownRelease: release && { id: release.id, name: release.name },
    asProfessional: isProfessionalView(c, viewer),
  });
  await next();
  // A library that this request has loaded may keep its stack for ever, in an error. That must not keep a whole site.
  c.get("context").content.forget();
});
