import { eq } from "drizzle-orm";
import { routePath } from "#domain/addresses/paths.ts";
import { isConflict } from "#domain/errors.ts";
import { fold } from "#domain/folding.ts";
import { database, type Statement } from "#worker/platform/database.ts";
import { enquiries } from "#worker/platform/schema/correspondence.ts";
import type { AppContext } from "../context.ts";
import { notifyStaff, storeAndSend } from "../mail/compose.ts";
import { storeProof, type CheckedProof } from "../media/attachments.ts";

type Enquiry = Pick<
  typeof enquiries.$inferInsert,
  "id" | "kind" | "name" | "email" | "professionalId" | "fields" | "reportBy"
>;

export function rowOf(
  { locale }: AppContext,
  enquiry: Enquiry,
  state: "draft" | "open",
): typeof enquiries.$inferInsert {
  const now = Date.now();
  const folded = fold([enquiry.name, enquiry.email, ...Object.values(enquiry.fields)].join(" "));
  return { ...enquiry, state, locale, folded, createdAt: now, changedAt: now };
}

/** Puts an enquiry in the inbox and tells the staff, once, however often it is sent. */
export async function submitEnquiry(
  context: AppContext,
  enquiry: Enquiry,
  { proof, alongside = [] }: { proof?: CheckedProof | undefined; alongside?: Statement[] } = {},
): Promise<void> {
  const db = database(context.env);
  if (await db.$count(enquiries, eq(enquiries.id, enquiry.id))) return;
  const statements = [
    db.insert(enquiries).values({ ...rowOf(context, enquiry, "open"), attachment: proof?.attachment ?? null }),
    ...alongside,
    ...(await storeProof(context, proof)),
    ...(await notifyStaff(context, {
      kind: enquiry.reportBy ? "sideEffect" : "newMessage",
      locale: context.locale,
      path: routePath("office/enquiry", { id: enquiry.id }),
    })),
  ];
  await storeAndSend(context, statements).catch((error: unknown) => {
    // The other half of a double click was faster.
    if (!isConflict(error)) throw error;
  });
}
