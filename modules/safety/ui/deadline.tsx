import { Time, useT } from "offizin/ui";
import type { ReportProgress } from "../services/register.ts";

/** How an entry stands with drug safety, and by when it must be reported. */
export function Deadline({ state, deadline, daysLeft, reportedAt }: ReportProgress) {
  const t = useT();
  if (reportedAt)
    return (
      <p className="small">
        {t("office.deadline.sideEffectReportedOn")} <Time at={reportedAt} dayOnly />
      </p>
    );
  if (!deadline) return null;
  const isReport = state === "due" || state === "overdue";
  return (
    <p className="problem">
      {t(
        state === "possible"
          ? "office.deadline.possibleBy"
          : isReport
            ? "office.deadline.reportBy"
            : "office.deadline.undecidedBy",
      )}{" "}
      <Time at={deadline} dayOnly /> (
      {daysLeft < 0
        ? t("office.deadline.daysOver", { days: -daysLeft })
        : t("office.deadline.daysLeft", { days: daysLeft })}
      )
    </p>
  );
}
