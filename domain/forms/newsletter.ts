import * as z from "zod/mini";
import { SALUTATIONS, country, email, oneOf, requiredLine } from "./fields.ts";

/** The fields stand in the order in which they are checked. */
export const newsletterForm = z.object({
  salutation: oneOf(SALUTATIONS),
  forename: requiredLine(),
  surname: requiredLine(),
  country: country(),
  mail: email(),
});
