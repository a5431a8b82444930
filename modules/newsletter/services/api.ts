import { DEFAULT_LOCALE, LOCALES, pathTo, validate } from "offizin";
import { DONE, done, endpoint } from "offizin/server";
import * as z from "zod/mini";
import { newsletterForm } from "../domain/forms.ts";
import { findByKey, signUp, unsubscribe } from "./consent.ts";

const signUpInput = z.extend(newsletterForm, { language: z.optional(z.enum(LOCALES)) });

export const endpoints = [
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
      const locale = (await findByKey(context, param("key")))?.locale ?? DEFAULT_LOCALE;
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
