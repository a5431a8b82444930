import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { DEFAULT_LOCALE, LOCALES, type Locale, found, pathTo, returnAddress } from "offizin";
import { endpoint, guardAgainstFloods, inLanguage, logFailure, setSessionCookie } from "offizin/server";
import { z } from "zod";
import { admit } from "./admission.ts";
import { beginLogin, finishLogin, providerOf } from "./provider.ts";

/** Binds the return to the browser that left, for ten minutes. */
const COOKIE = "sign_on";
const COOKIE_OPTIONS = { path: "/api/sign-on", httpOnly: true, sameSite: "Lax", maxAge: 600 } as const;
const kept = z.object({
  state: z.string(),
  nonce: z.string(),
  verifier: z.string(),
  locale: z.enum(LOCALES),
  returnTo: z.string(),
  link: z.string(),
});

const refusal = (notice: "signOnFailed" | "notInvited", locale: Locale = DEFAULT_LOCALE) =>
  pathTo("accounts/staff-login", locale, { query: { notice } });

const noteFailure = (error: unknown) => logFailure("asking the identity provider", error);

export const endpoints = [
  endpoint({
    method: "get",
    path: "/sign-on/login",
    summary: "Redirect a browser to the company's identity provider",
    access: "public",
    query: inLanguage.extend({ return: z.string().max(1000).optional(), link: z.string().max(100).optional() }),
    answer: "file",
    async handle({ context, c, query: { language: locale = DEFAULT_LOCALE, return: returnTo = "", link = "" } }) {
      await guardAgainstFloods(context);
      const begun = await beginLogin(context, found(await providerOf(context))).catch(noteFailure);
      if (!begun) return c.redirect(refusal("signOnFailed", locale));
      const value = new URLSearchParams({ ...begun.attempt, locale, returnTo, link }).toString();
      setCookie(c, COOKIE, value, { ...COOKIE_OPTIONS, secure: c.req.url.startsWith("https:") });
      return c.redirect(begun.url);
    },
  }),
  endpoint({
    method: "get",
    path: "/sign-on/return",
    summary: "Where the identity provider sends the browser back to",
    access: "public",
    answer: "file",
    async handle({ context, c }) {
      const attempt = kept.safeParse(Object.fromEntries(new URLSearchParams(getCookie(c, COOKIE)))).data;
      const provider = await providerOf(context);
      if (!attempt || !provider) return c.redirect(refusal("signOnFailed"));
      await guardAgainstFloods(context);
      const identity = await finishLogin(context, provider, attempt, new URL(c.req.url).searchParams).catch(
        noteFailure,
      );
      // A failure may be that of an older tab, and must not end the attempt that the cookie is for.
      if (!identity) return c.redirect(refusal("signOnFailed", attempt.locale));
      deleteCookie(c, COOKIE, { path: COOKIE_OPTIONS.path });
      const session = await admit(context, provider.issuer, identity, attempt.link);
      if (!session) return c.redirect(refusal("notInvited", attempt.locale));
      setSessionCookie(c, session);
      return c.redirect(returnAddress(attempt.returnTo, pathTo("office/start", attempt.locale)));
    },
  }),
];
