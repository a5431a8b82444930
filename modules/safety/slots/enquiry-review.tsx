import type { Review } from "#modules/inbox/exports.ts";
import { Deadline } from "../ui/deadline.tsx";

export default function ReportDeadline({ review }: { review: Review }) {
  return <Deadline {...review.progress} />;
}
