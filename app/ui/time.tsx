import { staffLanguageOf } from "#domain/messages.ts";
import { wallClock } from "#domain/time.ts";
import { useRootData } from "../routing/root-data.ts";

/** Writes a day such as 2026-12-24 as the back office's language does. */
export function useDayText(): (day: string) => string {
  const language = staffLanguageOf(useRootData().locale);
  return (day) =>
    language === "en"
      ? day
      : day
          .split("-")
          .toReversed()
          .join(language === "de" ? "." : "/");
}

/** For staff screens: in the site's time zone, and written alike by the server and every browser. */
export function Time({ at, dayOnly, withSeconds }: { at: number; dayOnly?: boolean; withSeconds?: boolean }) {
  const { staff } = useRootData();
  const [day = "", clock = ""] = wallClock(at, staff?.timeZone ?? "UTC").split("T");
  const date = useDayText()(day);
  return (
    <time dateTime={new Date(at).toJSON()}>{dayOnly ? date : `${date} ${clock.slice(0, withSeconds ? 8 : 5)}`}</time>
  );
}
