import { useLoaderData } from "react-router";
import { Booking } from "#app/features/professional/booking.tsx";
import { AreaTitle, Events } from "#app/features/professional/parts.tsx";
import { act, askGuestForName, byIntent, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Pager } from "#app/ui/pager.tsx";
import { inLocale, pathTo } from "#domain/addresses/paths.ts";
import { byStart } from "#domain/view/library.ts";
import { messagesFor } from "#messages/index.ts";
import { book, cancelMine, seatsOf } from "#worker/services/bookings/seats.ts";
import { LibraryPage, readStories } from "#worker/services/library.ts";

const PAST_SHOWN = 10;

export const loader = load(async ({ context, locale, route, query, viewer, ownPath }) => {
  const isOnline = route.name === "professional/seminars";
  const events = { type: "information", list: isOnline ? "seminar" : "event", when: "coming" } as const;
  const page = await LibraryPage.of(context, query, events);
  const [coming, past] = await Promise.all([
    page.stories(events),
    readStories(context, { ...events, when: "past" }, { limit: PAST_SHOWN }),
  ]);
  const seats = await seatsOf(context, coming);
  return {
    messages: messagesFor(locale, "form", "problems"),
    isOnline,
    coming: byStart(coming),
    seats,
    // DocCheck's basic licence does not say who has come, so their bookings are unknown until they do.
    identify:
      viewer.professional?.isGuest &&
      Object.keys(seats).length > 0 &&
      pathTo("professional/identify", locale, { query: { return: inLocale(locale, ownPath) } }),
    past,
    paging: page.paging,
  };
});

// Each event has a form of its own, whose intent is the event's id.
export const action = act((page, { intent: id, text }) =>
  byIntent(text("step"), {
    book() {
      askGuestForName(page, `?item=${encodeURIComponent(id)}&book=1#${encodeURIComponent(id)}`);
      return book(page.context, id);
    },
    cancel: () => cancelMine(page.context, id),
  }),
);
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function EventsPage() {
  const t = useT();
  const { isOnline, coming, seats, identify, past, paging } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={isOnline ? t("area.seminars") : t("area.dates")} isEmpty={coming.length === 0} />
      {identify && (
        <p className="note">
          <a href={identify}>{t("area.alreadyBooked")}</a>
        </p>
      )}
      <Events
        events={coming}
        heading="h2"
        booking={(id, title) => seats[id] && <Booking id={id} title={title} {...seats[id]} />}
      />
      <Pager {...paging} />
      {past.length > 0 && (
        <section>
          <h2 className="ruled">{t("area.past")}</h2>
          <Events events={past} heading="h3" brief />
        </section>
      )}
    </>
  );
}
