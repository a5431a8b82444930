import { said } from "../refusal.ts";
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
  return choice(
    said("Zeitzone", "Time zone"),
    Object.fromEntries(ZONES.map((zone) => [zone, said(zone, zone)])),
    options,
  );
}
