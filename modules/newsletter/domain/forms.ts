import { country, email, oneOf, requiredLine, SALUTATIONS } from "offizin";
import * as z from "zod/mini";

/** The fields stand in the order in which they are checked. */
export const newsletterForm = z.object({
  salutation: oneOf(SALUTATIONS),
  forename: requiredLine(),
  surname: requiredLine(),
  country: country(),
  mail: email(),
});
