import { choice, type Field } from "./fields.ts";

const ZONES = [
  "Europe/Berlin",
  "Europe/Vienna",
  "Europe/Zurich",
  "Europe/Rome",
  "Europe/Stockholm",
  "Europe/London",
  "America/Toronto",
  "America/New_York",
  "America/Chicago",
  "America/Los_Angeles",
  "UTC",
];

export function timeZone(options: { shownFor?: string[] } = {}): Field<string> {
  return choice("fields.timeZone", Object.fromEntries(ZONES.map((zone) => [zone, { text: zone }])), options);
}
