import { wallClock } from "../../worker/domain/time.ts";
import { useSite } from "../routing/site.ts";

/** For staff screens: in the site's time zone, and written alike by the server and every browser. */
export function Time({ at, dayOnly }: { at: number; dayOnly?: boolean }) {
  const { staff, locale } = useSite();
  const [day = "", clock = ""] = wallClock(at, staff?.timeZone ?? "UTC").split("T");
  const date = locale.startsWith("de") ? day.split("-").toReversed().join(".") : day;
  return <time dateTime={new Date(at).toJSON()}>{dayOnly ? date : `${date} ${clock.slice(0, 5)}`}</time>;
}
