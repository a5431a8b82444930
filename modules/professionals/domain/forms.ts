import {
  accepted,
  across,
  checkbox,
  country,
  email,
  newPassword,
  oneOf,
  optionalLine,
  passwordsMatch,
  PROFESSIONS,
  proof,
  repeatedPassword,
  requiredLine,
  requiredText,
  SALUTATIONS,
} from "offizin";
import * as z from "zod/mini";
import { REQUEST_KINDS } from "./request-kinds.ts";

const detailFields = {
  salutation: oneOf(SALUTATIONS),
  title: optionalLine(),
  firstName: requiredLine(),
  lastName: requiredLine(),
  profession: oneOf(PROFESSIONS),
  company: optionalLine(),
  street: requiredLine(),
  houseNumber: optionalLine(),
  postalCode: requiredLine(20),
  place: requiredLine(),
  country: country(),
  phone: optionalLine(),
};

export const profileForm = z.object({ ...detailFields, listed: checkbox(), newsletter: checkbox() });

/** An account that came through DocCheck has no address, and needs one only to be listed. */
export const profileWithoutAddress = z
  .extend(profileForm, { street: optionalLine(), postalCode: optionalLine(20), place: optionalLine() })
  .check(
    ...(["street", "postalCode", "place"] as const).map((name) =>
      across<Record<typeof name, string> & { listed: boolean }>(
        name,
        "problems.required",
        (values) => !values?.listed || Boolean(values[name]),
      ),
    ),
  );

export const postalAddressForm = z.pick(profileForm, {
  street: true,
  houseNumber: true,
  postalCode: true,
  place: true,
  country: true,
  phone: true,
});

/** What we need to know of someone who has come through DocCheck. */
export const identityForm = z.extend(
  z.pick(profileForm, { salutation: true, title: true, firstName: true, lastName: true, profession: true }),
  { email: email(), terms: accepted() },
);

export const applicationForm = z
  .object({
    ...detailFields,
    email: email(),
    password: newPassword(),
    repeatPassword: repeatedPassword(),
    proof: proof(),
    proofByMail: checkbox(),
    /** A pre-approving registration link, which stands in for the proof. */
    invitation: optionalLine(),
    newsletter: checkbox(),
    terms: accepted(),
  })
  .check(
    passwordsMatch,
    across("proof", "problems.proofMissing", (values) =>
      Boolean(values?.proof || values?.proofByMail || values?.invitation),
    ),
  );

export const proofForm = z
  .object({ proof: proof() })
  .check(across("proof", "problems.proofMissing", (values) => Boolean(values?.proof)));

export const requestForm = z.object({ kind: oneOf(REQUEST_KINDS), message: requiredText() });

export { addressForm } from "offizin";
