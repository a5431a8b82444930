import { useT } from "#app/routing/messages.tsx";
import { Time } from "#app/ui/time.tsx";
import type { Standing } from "#worker/services/safety/register.ts";

/** How an entry stands with drug safety, and by when it must be reported. */
export function Deadline({ state, deadline, daysLeft, reportedAt }: Standing) {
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
