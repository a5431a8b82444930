import type { SyntheticEvent } from "react";
import { wallClock } from "#domain/time.ts";

/** For a date-and-time field. */
export const fieldTime = (timestamp: number | null | undefined, timeZone = "UTC"): string =>
  timestamp ? wallClock(timestamp, timeZone).slice(0, 16) : "";

/** For a submit button. A browser sends a date without a time as an empty field, which would mean "at once". */
export function rejectIncompleteTimes(event: SyntheticEvent<HTMLButtonElement>): void {
  const fields = event.currentTarget.form?.querySelectorAll<HTMLInputElement>("input[type=datetime-local]") ?? [];
  const partial = [...fields].find(({ validity }) => validity.badInput);
  if (!partial) return;
  event.preventDefault();
  partial.closest("details")?.setAttribute("open", "");
  partial.reportValidity();
}
