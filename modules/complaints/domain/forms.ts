import { across, email, LOCALES, oneOf, optionalEmail, optionalLine, proof, requiredLine, requiredText } from "offizin";
import * as z from "zod/mini";

const ofProduct = { product: optionalLine(), remedies: optionalLine(), batch: optionalLine(60) };

const namesProduct = across<{ product: string; remedies: string; kind?: string }>(
  "product",
  "problems.choose",
  (values) => (values?.kind ?? "complaint") !== "complaint" || Boolean(values?.product || values?.remedies),
);

export const complaintForm = z
  .object({
    ...ofProduct,
    message: requiredText(),
    proof: proof(),
    name: requiredLine(),
    email: email(),
    phone: optionalLine(),
  })
  .check(namesProduct);

export const CHANNELS = ["phoneCall", "letter", "fieldReport"] as const;
export const KINDS = ["contact", "complaint", "entered"] as const;

export const staffEntryForm = z
  .object({
    kind: oneOf(KINDS),
    channel: oneOf(CHANNELS),
    day: requiredLine().check(z.refine((day) => z.iso.date().safeParse(day).success, "errors.badDate")),
    locale: oneOf(LOCALES),
    ...ofProduct,
    message: requiredText(),
    proof: proof(),
    name: requiredLine(),
    email: optionalEmail(),
    phone: optionalLine(),
  })
  .check(namesProduct);
