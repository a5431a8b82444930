import type { Information } from "#domain/view/library.ts";

/** Events that have not ended, the next first, and those that have, the latest first. */
export function splitEvents(information: Information[]): { coming: Information[]; past: Information[] } {
  const events = information
    .filter(({ schedule }) => schedule)
    .toSorted((one, other) => (one.schedule?.start ?? 0) - (other.schedule?.start ?? 0));
  const hasEnded = ({ schedule }: Information) => (schedule?.end ?? 0) < Date.now();
  return { coming: events.filter((event) => !hasEnded(event)), past: events.filter(hasEnded).toReversed() };
}
