import { fullName, hasPostalAddress, validate, wordsOfProfessional } from "offizin";
import { type AppContext, guardAgainstFloods, submissionId } from "offizin/server";
import { submitEnquiry } from "#modules/inbox/server.ts";
import { postalAddressForm, requestForm } from "../domain/forms.ts";
import { me } from "./profile.ts";
import { updateProfessional } from "./store.ts";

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
      : [updateProfessional(context, professionalId, { details, folded: wordsOfProfessional(email, details) })];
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
