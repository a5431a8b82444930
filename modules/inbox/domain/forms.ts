import {
  accepted,
  country,
  email,
  oneOf,
  optionalLine,
  PROFESSIONS,
  proof,
  requiredLine,
  requiredText,
  SALUTATIONS,
} from "offizin";
import * as z from "zod/mini";

export const contactForm = z.object({
  salutation: oneOf(SALUTATIONS),
  title: optionalLine(),
  firstName: requiredLine(),
  lastName: requiredLine(),
  company: optionalLine(),
  email: email(),
  phone: optionalLine(),
  street: optionalLine(),
  house_number: optionalLine(),
  postal_code: optionalLine(),
  place: optionalLine(),
  country: country(),
  subject: oneOf(["private", ...PROFESSIONS]),
  message: requiredText(),
  proof: proof(),

  terms: accepted(),
});
