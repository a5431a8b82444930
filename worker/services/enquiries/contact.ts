import { parseBasket } from "#domain/basket/basket.ts";
import { contactForm, requestForm } from "#domain/forms/enquiries.ts";
import { postalAddressForm } from "#domain/forms/professionals.ts";
import { fullName, hasPostalAddress } from "#domain/people.ts";
import { validate } from "#domain/validation.ts";
import type { AppContext } from "../context.ts";
import { fillsHoneypot, guardAgainstFloods, submissionId } from "../guards.ts";
import { checkProof } from "../media/attachments.ts";
import { me } from "../professionals/profile.ts";
import { searchText, updateProfessional } from "../professionals/store.ts";
import { submitEnquiry } from "./filing.ts";

export async function sendMessage(context: AppContext, input: unknown): Promise<void> {
  await guardAgainstFloods(context);
  const { proof: upload, terms: _, basket, ...form } = validate(contactForm, input);

  const proof = await checkProof(upload);
  const lines = parseBasket(basket).map(({ amount, text, pzn }) => `${amount} × ${text}${pzn ? ` (${pzn})` : ""}`);
  const fields = { ...form, basket: lines.join("\n") };
  const id = await submissionId(context, input, "contact", fields, proof?.fingerprint);
  await submitEnquiry(
    context,
    { id, kind: "contact", name: fullName(form), email: form.email, fields },
    { proof, isLikelySpam: fillsHoneypot(input) },
  );
}

/** A professional's order, test set or vouchers, to be sent to the address in their profile. If that has none, the form brings it. */
export async function sendRequest(context: AppContext, input: unknown): Promise<void> {
  const { id: professionalId, email, details: stored } = await me(context);
  await guardAgainstFloods(context);
  const request = validate(requestForm, input);
  const details = hasPostalAddress(stored) ? stored : { ...stored, ...validate(postalAddressForm, input) };
  const fields = { ...request, ...details };
  const alongside =
    details === stored
      ? []
      : [updateProfessional(context, professionalId, { details, folded: searchText(email, details) })];
  await submitEnquiry(
    context,
    {
      id: await submissionId(context, input, "request", fields),
      kind: "request",
      name: fullName(details),
      email,
      professionalId,
      fields,
    },
    { alongside },
  );
}
