import { useT } from "offizin/ui";
import type { EventsData } from "#modules/professionals/exports.ts";

export default function AlreadyBooked({ data: { identify } }: { data: EventsData }) {
  const t = useT();
  return (
    identify && (
      <p className="note">
        <a href={identify}>{t("area.alreadyBooked")}</a>
      </p>
    )
  );
}
