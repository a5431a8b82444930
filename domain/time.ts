import { invalid } from "./errors.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The UTC day of a timestamp, as `2026-12-24`. */
export function dayOf(timestamp: number): string {
  return new Date(timestamp).toISOString().slice(0, 10);
}

const clocks = new Map<string, Intl.DateTimeFormat>();

/** What the clocks of a time zone show at a time, as `2026-12-24T18:30:00`. */
export function wallClock(timestamp: number, timeZone: string): string {
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" });
  clocks.set(timeZone, clock);
  return clock.format(timestamp).replace(" ", "T");
}

/** A time zone's calendar day at a time. */
export const dayIn = (timestamp: number, timeZone: string): string => wallClock(timestamp, timeZone).slice(0, 10);

/** The timestamp at which a time zone's clocks show this time. Asking twice settles the days when they change. */
export function timestampOf(wallTime: string, timeZone: string): number {
  const asUtc = Date.parse(`${wallTime}Z`);
  const offsetAt = (timestamp: number) => Date.parse(`${wallClock(timestamp, timeZone)}Z`) - timestamp;
  return asUtc - offsetAt(asUtc - offsetAt(asUtc));
}

/** The value of a form's date-and-time field. */
export function parseLocalTime(field: string, typed: string, timeZone: string): number {
  if (/^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?$/.test(typed) && Date.parse(`${typed}Z`) > 0)
    return timestampOf(typed, timeZone);
  throw invalid({ [field]: "errors.badDateTime" });
}
