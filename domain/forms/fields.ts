import * as z from "zod/mini";
import { countryCode } from "../countries.ts";
import { LIMITS } from "../limits.ts";
import type { MessageId } from "../messages.ts";

// Every message here is an id in the catalogues. zod's compiler needs `eval`, which neither the CSP nor workerd allows.
z.config({ jitless: true });

/** API clients send numbers, and forms leave out what is empty. */
function typed<Schema extends z.ZodMiniType<unknown, string>>(schema: Schema) {
  const asText = z.transform((value: unknown) => (typeof value === "number" ? String(value) : (value ?? "")) as string);
  return z.pipe(asText, schema);
}

const words = (max: number) =>
  z.string("problems.required").check(z.trim(), z.normalize(), z.maxLength(max, "problems.tooLong"));

/** One line: whatever a visitor types here cannot break out of a mail header or a table row. */
const oneLine = (max: number) => words(max).check(z.overwrite((value) => value.replace(/[\s\p{Cc}]+/gu, " ")));

export const optionalLine = (max = 200) => typed(oneLine(max));
export const requiredLine = (max = 200) => typed(oneLine(max).check(z.minLength(1, "problems.required")));
export const optionalText = () => typed(words(10_000));
export const requiredText = () => typed(words(10_000).check(z.minLength(1, "problems.required")));
export const oneOf = <const Values extends readonly string[]>(values: Values) =>
  typed(z.enum(values, "problems.choose"));

const ADDRESS =
  /^[^\s\p{Cc}<>()[\]\\.,;:@"]+(\.[^\s\p{Cc}<>()[\]\\.,;:@"]+)*@(\[\d{1,3}(\.\d{1,3}){3}\]|([\p{L}\d-]+\.)+(\p{L}{2,}|xn--[a-z\d-]+))$/u;

/** One spelling for each mailbox: lower case, nothing invisible, and the domain as DNS knows it (RFC 5890). */
export function mailbox(address: string): string {
  const clean = address
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .trim()
    .toLowerCase();
  return clean.replace(
    /(?<=@)[\p{L}\p{M}\d.-]*[^\0-~][\p{L}\p{M}\d.-]*$/u,
    (domain) => URL.parse(`http://${domain}`)?.hostname ?? domain,
  );
}

const mailAddress = () => words(254).check(z.overwrite((value) => (value.length > 254 ? value : mailbox(value))));
const isAddress = (value: string) => value.length <= 254 && ADDRESS.test(value);

export const email = (whenEmpty: MessageId = "problems.required") =>
  typed(mailAddress().check(z.minLength(1, whenEmpty), z.refine(isAddress, "problems.email")));
export const optionalEmail = () =>
  typed(mailAddress().check(z.refine((value) => value === "" || isAddress(value), "problems.email")));

/** 1 is Ms, 2 is Mr, 0 is no information. */
export const SALUTATIONS = ["1", "2", "0"] as const;

export function country() {
  return typed(
    z.string("problems.choose").check(
      z.overwrite((given) => countryCode(given) ?? ""),
      z.minLength(1, "problems.choose"),
    ),
  );
}

export const checkbox = () => z.transform((value: unknown) => value === true || value === "on" || value === "true");
export const accepted = () => z.pipe(checkbox(), z.boolean().check(z.refine(Boolean, "problems.accept")));

const PASSWORD_PARTS = [/\p{Lu}/u, /\p{Ll}/u, /\d/, /[^\p{L}\d]/u];
const isStrong = (value: string) =>
  value.length >= 8 && value.length <= 256 && PASSWORD_PARTS.every((part) => part.test(value));

export const newPassword = () =>
  typed(z.string("problems.required").check(z.refine(isStrong, "problems.weakPassword")));
export const givenPassword = () =>
  typed(z.string("problems.required").check(z.minLength(1, "problems.required"), z.maxLength(256, "problems.tooLong")));

/** A check across fields that runs even while other fields are wrong, so that all problems show at once. */
export function across<Values>(path: string, message: MessageId, holds: (values: Values) => boolean) {
  return z.refine<Values>(holds, { path: [path], message, when: () => true });
}

export const repeatedPassword = () => z.optional(z.string("problems.required"));
export const passwordsMatch = across<{ password: string; repeatPassword?: string | undefined }>(
  "repeatPassword",
  "problems.passwordsDiffer",
  (values) => values?.repeatPassword === undefined || values.password === values.repeatPassword,
);

/** Only the size can be checked in the browser. The Worker judges the type by the bytes. */
export function proof() {
  return z.pipe(
    z.transform((value: unknown) => (value instanceof File && value.name ? value : undefined)),
    z.custom<File | undefined>().check(z.refine((file) => !file || file.size <= LIMITS.upload, "problems.proofSize")),
  );
}

/** People never see this field, so only a bot fills it. */
export const HONEYPOT = "website";
