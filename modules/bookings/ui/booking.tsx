import { Form, Submit, useForm, useRootData, useT } from "offizin/ui";
import type { Seats } from "../services/seats.ts";
import "./booking.css";

export function Booking({ id, title, free, isOpen, mine }: Seats & { id: string; title: string }) {
  const t = useT();
  const isProfessional = useRootData().professional !== undefined;
  const form = useForm({ intent: id });
  const vacancy = free > 0 ? t("area.seatsFree", { count: free }) : t("area.fullyBooked");
  const standing = mine
    ? t(mine === "booked" ? "area.youAreBooked" : "area.youAreWaiting")
    : isOpen
      ? vacancy
      : t("area.bookingClosed");
  const named = <span className="unseen">: {title}</span>;
  return (
    <Form of={form} className="booking">
      <p role="status" className={mine ? "note good" : "small"}>
        {standing}
      </p>
      {mine ? (
        <Submit key="cancel" className="link" name="step" value="cancel" data-confirm={`${t("area.cancelBooking")}?`}>
          {t("area.cancelBooking")}
          {named}
        </Submit>
      ) : (
        isOpen &&
        isProfessional && (
          <Submit key="book" name="step" value="book">
            {free > 0 ? t("area.bookSeat") : t("area.joinWaitingList")}
            {named}
          </Submit>
        )
      )}
    </Form>
  );
}
