import * as z from "zod/mini";
import { pathTo } from "#domain/addresses/paths.ts";
import { newsletterForm } from "#domain/forms/newsletter.ts";
import { DEFAULT_LOCALE, LOCALES } from "#domain/locales.ts";
import { validate } from "#domain/validation.ts";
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
    handle: ({ context, body }) => signUp(context, body, validate(signUpInput, body).language).then(() => DONE),
  }),
  endpoint({
    method: "get",
    path: "/newsletter/unsubscribe/:key",
    summary: "Redirect to the page with the unsubscribe button",
    access: "anyone",
    answer: "file",
    async handle({ context, c, param }) {
      const locale = (await localeOfSubscriber(context, param("key"))) ?? DEFAULT_LOCALE;
      return c.redirect(pathTo("newsletter/unsubscribe", locale, { id: param("key") }));
    },
  }),
  endpoint({
    method: "post",
    path: "/newsletter/unsubscribe/:key",
    summary: "Unsubscribe with one click (RFC 8058)",
    access: "anyone",
    answer: done,
    handle: ({ context, param }) => unsubscribe(context, param("key")).then(() => DONE),
  }),
];
