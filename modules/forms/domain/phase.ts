import { timestampOf } from "offizin";

export const PHASES = ["notYet", "open", "closed", "full"] as const;
export type Phase = (typeof PHASES)[number];

/** As many as an export can hold. */
export const MOST_ENTRIES = 250_000;

export interface Limits {
  opensAt: string;
  closesAt: string;
  timeZone: string;
  maximum: number;
}

export const limitsOf = ({ opensAt, closesAt, timeZone, maximum }: Limits): string =>
  [opensAt, closesAt, timeZone, maximum].join(" ");

export const placesIn = ({ maximum }: Limits): number => maximum || MOST_ENTRIES;

export function phaseOf(limits: Limits, now: number, taken = 0): Phase {
  const { opensAt, closesAt, timeZone } = limits;
  if (opensAt && now < timestampOf(opensAt, timeZone)) return "notYet";
  if (closesAt && now >= timestampOf(closesAt, timeZone)) return "closed";
  return taken >= placesIn(limits) ? "full" : "open";
}
