import { invalid, said } from "./refusal.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The UTC day of a moment, as `2026-12-24`. */
export function dayOf(moment: number): string {
  return new Date(moment).toISOString().slice(0, 10);
}

const clocks = new Map<string, Intl.DateTimeFormat>();

/** What the clocks of a time zone show at a moment, as `2026-12-24T18:30:00`. */
export function wallClock(moment: number, timeZone: string): string {
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" });
  clocks.set(timeZone, clock);
  return clock.format(moment).replace(" ", "T");
}

/** The moment at which a time zone's clocks show this time. Asking twice settles the days when they change. */
export function momentOf(wallTime: string, timeZone: string): number {
  const asUtc = Date.parse(`${wallTime}Z`);
  const offsetAt = (moment: number) => Date.parse(`${wallClock(moment, timeZone)}Z`) - moment;
  return asUtc - offsetAt(asUtc - offsetAt(asUtc));
}

/** The value of a form's date-and-time field. */
export function readMoment(field: string, typed: string, timeZone: string): number {
  if (/^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?$/.test(typed) && Date.parse(`${typed}Z`) > 0)
    return momentOf(typed, timeZone);
  throw invalid({ [field]: said("Datum und Uhrzeit fehlen.", "This is no date and time (YYYY-MM-DDTHH:MM).") });
}
