import { mapValues, mergeTables } from "offizin";
import { act, byIntent, load, messagesFor } from "offizin/server";
import { Pager, Slot, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import eventActions from "#site/slots/event-actions.ts";
import notes from "#site/slots/events-note.ts";
import { byStart } from "../domain/library.ts";
import { type EventsData, additions } from "../services/additions.ts";
import { LibraryPage, readStories } from "../services/library.ts";
import { AreaTitle, Events } from "../ui/parts.tsx";

const PAST_SHOWN = 10;

export const loader = load(async (request) => {
  const { context, locale, route, query } = request;
  const isOnline = route.name === "professional/seminars";
  const events = { type: "information", list: isOnline ? "seminar" : "event", when: "coming" } as const;
  const page = await LibraryPage.of(context, query, events);
  const [coming, past] = await Promise.all([
    page.stories(events),
    readStories(context, { ...events, when: "past" }, { limit: PAST_SHOWN }),
  ]);
  const added = await Promise.all((await additions()).map(async (one) => one.events?.load(request, coming)));
  return {
    messages: messagesFor(locale, "form", "problems"),
    isOnline,
    data: Object.assign({ coming: byStart(coming) }, ...added) as EventsData,
    past,
    paging: page.paging,
  };
});

// Each event has a form of its own, whose intent is the event's id.
export const action = act(async (page, { intent: id, text }) => {
  const steps = mergeTables((await additions()).map(({ events }) => events?.steps));
  return byIntent(
    text("step"),
    mapValues(steps, (step) => () => step?.(page, id)),
  );
});
export { keepTyping as clientAction } from "offizin/ui";

export default function EventsPage() {
  const t = useT();
  const { isOnline, data, past, paging } = useLoaderData<typeof loader>();
  const { coming } = data;
  return (
    <>
      <AreaTitle title={isOnline ? t("area.seminars") : t("area.dates")} isEmpty={coming.length === 0} />
      <Slot parts={notes} data={data} />
      <Events
        events={coming}
        heading="h2"
        actions={(id, title) => <Slot parts={eventActions} data={data} id={id} title={title} />}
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
