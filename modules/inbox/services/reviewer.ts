import type { SQL } from "drizzle-orm";
import type { MessageId, Viewer } from "offizin";
import type { AppContext, Mail, Statement } from "offizin/server";
import reviewers from "#site/slots/enquiry-reviewer.server.ts";
import { enquiries } from "./schema.ts";

/** An enquiry as it arrives. Only those of the inbox's kinds are put there. */
type Arrival = Omit<
  typeof enquiries.$inferSelect,
  "kind" | "state" | "folded" | "screened" | "changedAt" | "professionalId" | "assignee" | "desk"
> & { kind: string };

export interface Suspicions {
  /** Its sender says that it is something that must be reported. */
  isReport: boolean;
  /** Its hidden field was filled. A browser's autofill does that too. */
  isLikelySpam: boolean;
}

/** What a reviewer tells the inbox of an enquiry that it has a record of. The reviewer's module adds to this. */
export interface Review {
  /** It cannot be marked as done. */
  holdsOpen: boolean;
}

/** Another module may read every enquiry, keep a record of some, and hold those open until it has finished with them. */
export interface Reviewer {
  /** A query that has a row if it has a record of this enquiry. */
  recordOf(id: string): SQL;
  receive(
    context: AppContext,
    arrival: Arrival,
    suspicions: Suspicions,
  ): Promise<{ screened: string; notice: Mail["kind"] | undefined; statements: Statement[] }>;
  reviewsOf(context: AppContext, ids: string[]): Promise<Record<string, Review>>;
  /** Whether somebody may open its records. Others can only `refer` an enquiry to it. */
  admits(viewer: Viewer): boolean;
  refer(context: AppContext, enquiry: Arrival): Promise<Statement[]>;
  /** Conditions on the row `enquiries`. */
  isHeldOpen: SQL;
  hasBeenScreened: SQL;
  /** Its record outlasts an erasure. */
  isKept: SQL;
  filters: Record<string, { label: MessageId; where: SQL }>;
  /** Why one that is held open cannot be marked as done, and what the audit log notes when one without a record is. */
  whyHeldOpen: MessageId;
  doneWithoutRecord: string;
}

export async function findReviewer(): Promise<Reviewer | undefined> {
  return (await reviewers()).at(0);
}
