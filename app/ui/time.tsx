import { staffLanguageOf } from "#domain/messages.ts";
import { wallClock } from "#domain/time.ts";
import { useRootData } from "../routing/root-data.ts";

/** For staff screens: in the site's time zone, and written alike by the server and every browser. */
export function Time({ at, dayOnly, withSeconds }: { at: number; dayOnly?: boolean; withSeconds?: boolean }) {
  const { staff, locale } = useRootData();
  const [day = "", clock = ""] = wallClock(at, staff?.timeZone ?? "UTC").split("T");
  const date = { de: day.split("-").toReversed().join("."), it: day.split("-").toReversed().join("/"), en: day }[
    staffLanguageOf(locale)
  ];
  return (
    <time dateTime={new Date(at).toJSON()}>{dayOnly ? date : `${date} ${clock.slice(0, withSeconds ? 8 : 5)}`}</time>
  );
}
