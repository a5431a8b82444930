import {
  dayIn,
  forbidden,
  invalid,
  type Named,
  own,
  requirePermission,
  type SiteView,
  sortedByName,
  timestampOf,
  validate,
} from "offizin";
import {
  type AppContext,
  auditEntry,
  checkProof,
  fillsHoneypot,
  guardAgainstFloods,
  readSite,
  submissionId,
  timeZoneOf,
} from "offizin/server";
import { submitEnquiry } from "#modules/inbox/server.ts";
import { complaintForm, staffEntryForm } from "../domain/forms.ts";
import { alertIfGathering, localesFor } from "./batches.ts";

export const productsOf = ({ products, locale }: SiteView): Named[] =>
  sortedByName(
    Object.values(products).map(({ id, name }) => ({ id, name })),
    locale,
  );

/** A product that has gone since the form was loaded is named by its id. */
async function nameProduct(
  context: AppContext,
  { product, remedies }: Record<"product" | "remedies", string>,
): Promise<string> {
  const chosen = own((await readSite(context)).products, product)?.name ?? product;
  return [chosen, remedies].filter(Boolean).join(", ");
}

export async function sendComplaint(context: AppContext, input: unknown): Promise<void> {
  await guardAgainstFloods(context);
  const { proof: upload, ...form } = validate(complaintForm, input);
  const { name, email, phone, batch, message } = form;
  const proof = await checkProof(upload);
  const [id, remedies] = await Promise.all([
    submissionId(context, input, "complaint", form, proof?.fingerprint),
    nameProduct(context, form),
  ]);
  const enquiry = { id, kind: "complaint", name, email, fields: { remedies, batch, message, phone } };
  await submitEnquiry(context, enquiry, { proof, isLikelySpam: fillsHoneypot(input) });
  await alertIfGathering(context, batch);
}

/** Files what has come by another way as of the day on which it came, since a deadline counts from then. */
export async function enter(asking: AppContext, input: unknown) {
  requirePermission(asking.viewer, "complaints:manage");
  const { proof: upload, ...form } = validate(staffEntryForm, input);
  const { kind, channel, day, locale, name, email, phone, batch, message } = form;
  if (!localesFor(asking.viewer).includes(locale)) throw forbidden();
  const [timeZone, proof, remedies] = await Promise.all([
    timeZoneOf(asking.env),
    checkProof(upload),
    nameProduct(asking, form),
  ]);
  if (day > dayIn(Date.now(), timeZone)) throw invalid({ day: "errors.cameInFuture" });

  const context = { ...asking, locale };
  const id = await submissionId(context, input, "entered", form, proof?.fingerprint);
  await submitEnquiry(
    context,
    { id, kind, name, email, fields: { channel, remedies, batch, message, phone } },
    {
      proof,
      isReport: kind === "entered",
      cameAt: Math.min(timestampOf(`${day}T12:00`, timeZone), Date.now()),
      alongside: [auditEntry(context, "enter", "enquiry", id)],
    },
  );
  if (kind === "complaint") await alertIfGathering(context, batch);
  return { id, locale, kind };
}
