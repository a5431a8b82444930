import { useSay } from "../../i18n/say.ts";
import { Time } from "../../ui/time.tsx";

/** By when a suspected side effect must be reported, until it has been. */
export function Deadline({ reportBy, reportedAt }: { reportBy: number | null; reportedAt: number | null }) {
  const say = useSay();
  if (!reportBy) return null;
  if (reportedAt)
    return (
      <p className="small">
        {say("Nebenwirkung gemeldet am", "Side effect reported on")} <Time at={reportedAt} dayOnly />
      </p>
    );
  return (
    <p className="problem">
      {say("Nebenwirkung zu melden bis", "Side effect to be reported by")} <Time at={reportBy} dayOnly />
    </p>
  );
}
