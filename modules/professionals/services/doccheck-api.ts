import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { DEFAULT_LOCALE, LOCALES, pathTo, returnAddress } from "offizin";
import { endpoint, inLanguage, setSessionCookie } from "offizin/server";
import { z } from "zod";
import { begin, finish } from "./doccheck.ts";

/** Binds the return to the browser that left, once and for ten minutes. */
const COOKIE = "doccheck";
const COOKIE_OPTIONS = { path: "/api/doccheck", httpOnly: true, sameSite: "Lax", maxAge: 600 } as const;
const kept = z.object({ state: z.string(), verifier: z.string(), locale: z.enum(LOCALES), returnTo: z.string() });

export const docCheck = [
  endpoint({
    method: "get",
    path: "/doccheck/login",
    summary: "Redirect a browser to the market's DocCheck login",
    access: "public",
    query: inLanguage.extend({ return: z.string().max(1000).optional() }),
    answer: "file",
    async handle({ context, c, query }) {
      const locale = query.language ?? DEFAULT_LOCALE;
      const { attempt, url } = await begin(context, locale);
      const value = new URLSearchParams({ ...attempt, locale, returnTo: query.return ?? "" }).toString();
      setCookie(c, COOKIE, value, { ...COOKIE_OPTIONS, secure: c.req.url.startsWith("https:") });
      return c.redirect(url);
    },
  }),
  endpoint({
    method: "get",
    path: "/doccheck/return",
    summary: "Where DocCheck sends the browser back to",
    access: "public",
    answer: "file",
    async handle({ context, c }) {
      const attempt = kept.safeParse(Object.fromEntries(new URLSearchParams(getCookie(c, COOKIE)))).data;
      const locale = attempt?.locale ?? DEFAULT_LOCALE;
      const wanted = returnAddress(attempt?.returnTo, pathTo("professional/overview", locale));
      const outcome = attempt ? await finish(context, attempt, new URL(c.req.url).searchParams) : "failed";
      // A failure may be that of an older tab, and must not end the attempt that the cookie is for.
      if (typeof outcome !== "string" || outcome === "suspended")
        deleteCookie(c, COOKIE, { path: COOKIE_OPTIONS.path });
      if (typeof outcome === "string")
        return c.redirect(
          pathTo("accounts/professional-login", locale, { query: { notice: outcome, return: wanted } }),
        );
      setSessionCookie(c, outcome);
      return c.redirect(wanted);
    },
  }),
];
