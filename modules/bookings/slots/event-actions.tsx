import type { EventsData } from "#modules/professionals/exports.ts";
import { Booking } from "../ui/booking.tsx";

export default function Seat({ data, id, title }: { data: EventsData; id: string; title: string }) {
  const seats = data.seats[id];
  return seats && <Booking id={id} title={title} {...seats} />;
}
