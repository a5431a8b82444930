import ical, { ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import { isExternal, type SiteView } from "offizin";
import type { Occasion } from "../domain/bookings.ts";

interface CalendarEntry extends Occasion {
  title: string;
  description?: string;
  link?: string;
  sequence?: number;
  isCancelled?: boolean;
  organizer: { name: string; email: string };
}

/** A calendar takes a change or a cancellation only from the organizer of its entry. */
export function organizerOf({ brand, market }: SiteView, origin: string): CalendarEntry["organizer"] {
  return { name: brand.name, email: market.company.email || `noreply@${new URL(origin).hostname}` };
}

/** Times are in UTC, which every calendar shows in its owner's zone. */
export function calendarFile(id: string, origin: string, entry: CalendarEntry): string {
  const { start, end, place, title, description, link = "", sequence, isCancelled, organizer } = entry;
  const calendar = ical({
    prodId: "//Offizin//Events//EN",
    method: isCancelled ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.PUBLISH,
  });
  calendar.createEvent({
    id: `${id}@${new URL(origin).hostname}`,
    start: new Date(start),
    end: new Date(end),
    summary: title,
    description,
    location: place || null,
    url: isExternal(link) ? link : null,
    sequence,
    organizer,
    status: isCancelled ? ICalEventStatus.CANCELLED : null,
  });
  return calendar.toString();
}
