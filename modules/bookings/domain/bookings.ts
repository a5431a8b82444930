import { DAY, SECOND } from "offizin";

export const BOOKING_STATES = {
  booked: "office.bookings.booked",
  waiting: "office.bookings.waiting",
  calledOff: "office.bookings.calledOff",
} as const;
export type BookingState = keyof typeof BOOKING_STATES;

/** When and where an event is. */
export interface Occasion {
  start: number;
  end: number;
  place: string;
}

/** What a person knows of their booking. */
export interface MailedEvent extends Occasion {
  state: BookingState;
  /** For the mail that calls it off, when the event can no longer be read. */
  title: string;
  isReminded: boolean;
  /** Rises with each mail, so that a calendar replaces its entry. */
  sequence: number;
}

export type BookingNews =
  | "seatBooked"
  | "seatWaiting"
  | "seatFreed"
  | "eventMoved"
  | "eventReminder"
  | "eventCalledOff";

/** Seconds since then fit iCalendar's 32 bits. */
const EPOCH = Date.UTC(2026, 0);

export const reminderTime = ({ start }: Occasion): number => start - DAY;

function newsOf(
  lastMailed: MailedEvent | null,
  state: BookingState,
  event: Occasion,
  now: number,
): BookingNews | undefined {
  if (!lastMailed) return state === "booked" ? "seatBooked" : "seatWaiting";
  if (lastMailed.state !== state) return "seatFreed";
  if (lastMailed.start !== event.start || lastMailed.end !== event.end || lastMailed.place !== event.place)
    return "eventMoved";
  const isSoon = now >= reminderTime(event) && now < event.start;
  return state === "booked" && isSoon && !lastMailed.isReminded ? "eventReminder" : undefined;
}

/** The one mail that brings a person up to date, and what they know afterwards. `event` is missing once it is withdrawn. */
export function catchUp(
  { lastMailed, state }: { lastMailed: MailedEvent | null; state: BookingState },
  event: (Occasion & { title: string }) | undefined,
  now: number,
): { news?: BookingNews; lastMailed: MailedEvent | null } {
  // A first mail goes by the clock, so that a calendar takes it for newer than the cancellation of an earlier booking.
  const sequence = lastMailed ? lastMailed.sequence + 1 : Math.floor((now - EPOCH) / SECOND);
  if (!event)
    return lastMailed
      ? { news: "eventCalledOff", lastMailed: { ...lastMailed, state: "calledOff", sequence } }
      : { lastMailed };
  // A coming event that is moved into the past has a mistyped date, and nobody should hear of it.
  const news = event.end > now ? newsOf(lastMailed, state, event, now) : undefined;
  if (!news) return { lastMailed };
  const { start, end, place, title } = event;
  // Any mail on the last day does for a reminder.
  return { news, lastMailed: { start, end, place, title, state, sequence, isReminded: now >= reminderTime(event) } };
}
