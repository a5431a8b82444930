import * as z from "zod/mini";
import { newsletterForm } from "../domain/forms/newsletter.ts";
import { DEFAULT_LOCALE, LOCALES } from "../domain/locales.ts";
import { validate } from "../domain/validation.ts";
import { localeOfSubscriber, signUp, unsubscribe } from "../services/newsletter.ts";
import { DONE, done, endpoint } from "./endpoint.ts";

const signUpInput = z.extend(newsletterForm, { language: z.optional(z.enum(LOCALES)) });

export const newsletter = [
  endpoint({
    method: "post",
    path: "/contact/send_newsletter_verification",
    summary: "Ask for the newsletter, and mail the link that confirms it",
    access: "public",
    body: signUpInput,
    answer: done,
    handle: ({ call, body }) => signUp(call, body, validate(signUpInput, body).language).then(() => DONE),
  }),
  endpoint({
    method: "get",
    path: "/newsletter/unsubscribe/:key",
    summary: "Redirect to the page with the unsubscribe button",
    access: "anyone",
    answer: "file",
    async handle({ call, c, param }) {
      const locale = (await localeOfSubscriber(call, param("key"))) ?? DEFAULT_LOCALE;
      return c.redirect(`/${locale}/newsletter-unsubscribe/${encodeURIComponent(param("key"))}`);
    },
  }),
  endpoint({
    method: "post",
    path: "/newsletter/unsubscribe/:key",
    summary: "Unsubscribe with one click (RFC 8058)",
    access: "anyone",
    answer: done,
    handle: ({ call, param }) => unsubscribe(call, param("key")).then(() => DONE),
  }),
];
