import { usePathTo, useT } from "offizin/ui";

export default function CalendarLink({ id }: { id: string }) {
  const t = useT();
  return (
    <a className="button quiet" href={usePathTo()("professional/calendar", { id })} download>
      {t("area.calendar")}
    </a>
  );
}
