import { eq } from "drizzle-orm";
import { fold } from "../../domain/folding.ts";
import { Refusal } from "../../domain/refusal.ts";
import { database, type Statement } from "../../platform/database.ts";
import { enquiries } from "../../platform/schema/correspondence.ts";
import type { Call } from "../call.ts";
import { notifyStaff, storeAndSend } from "../mail/letters.ts";
import { storeProof, type CheckedProof } from "../media/attachments.ts";

type Enquiry = Pick<
  typeof enquiries.$inferInsert,
  "id" | "kind" | "name" | "email" | "professionalId" | "fields" | "reportBy"
>;

export function rowOf({ locale }: Call, enquiry: Enquiry, state: "draft" | "open"): typeof enquiries.$inferInsert {
  const now = Date.now();
  const folded = fold([enquiry.name, enquiry.email, ...Object.values(enquiry.fields)].join(" "));
  return { ...enquiry, state, locale, folded, createdAt: now, changedAt: now };
}

/** Puts an enquiry in the inbox and tells the staff, once, however often it is sent. */
export async function file(
  call: Call,
  enquiry: Enquiry,
  { proof, alongside = [] }: { proof?: CheckedProof | undefined; alongside?: Statement[] } = {},
): Promise<void> {
  const db = database(call.env);
  if (await db.$count(enquiries, eq(enquiries.id, enquiry.id))) return;
  const statements = [
    db.insert(enquiries).values({ ...rowOf(call, enquiry, "open"), attachment: proof?.attachment ?? null }),
    ...alongside,
    ...(await storeProof(call, proof)),
    ...(await notifyStaff(call, {
      kind: enquiry.reportBy ? "sideEffect" : "newMessage",
      locale: call.locale,
      path: `inbox/${enquiry.id}`,
    })),
  ];
  await storeAndSend(call, statements).catch((error: unknown) => {
    // The other half of a double click was faster.
    if (!(error instanceof Refusal && error.code === "conflict")) throw error;
  });
}
