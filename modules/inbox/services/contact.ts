import { fullName, validate } from "offizin";
import { type AppContext, checkProof, fillsHoneypot, guardAgainstFloods, submissionId } from "offizin/server";
import contactFields from "#site/slots/contact-fields.server.ts";
import { contactForm } from "../domain/forms.ts";
import { submitEnquiry } from "./filing.ts";

export async function sendMessage(context: AppContext, input: unknown): Promise<void> {
  await guardAgainstFloods(context);
  const { proof: upload, terms: _, ...form } = validate(contactForm, input);

  const proof = await checkProof(upload);
  const added: readonly ((input: unknown) => Record<string, string>)[] = await contactFields();
  const fields = Object.assign(form, ...added.map((read) => read(input))) as typeof form;
  const id = await submissionId(context, input, "contact", fields, proof?.fingerprint);
  await submitEnquiry(
    context,
    { id, kind: "contact", name: fullName(form), email: form.email, fields },
    { proof, isLikelySpam: fillsHoneypot(input) },
  );
}
