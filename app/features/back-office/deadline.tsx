import { useT } from "#app/routing/messages.tsx";
import { Time } from "#app/ui/time.tsx";

/** By when a suspected side effect must be reported, until it has been. */
export function Deadline({ reportBy, reportedAt }: { reportBy: number | null; reportedAt: number | null }) {
  const t = useT();
  if (!reportBy) return null;
  if (reportedAt)
    return (
      <p className="small">
        {t("office.deadline.sideEffectReportedOn")} <Time at={reportedAt} dayOnly />
      </p>
    );
  return (
    <p className="problem">
      {t("office.deadline.reportBy")} <Time at={reportBy} dayOnly />
    </p>
  );
}
