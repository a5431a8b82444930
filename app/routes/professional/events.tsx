import { useLoaderData } from "react-router";
import { AreaTitle, Events } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Pager } from "#app/ui/pager.tsx";
import { byStart } from "#domain/view/library.ts";
import { LibraryPage, readStories } from "#worker/services/library.ts";

const PAST_SHOWN = 10;

export const loader = load(async ({ context, route, query }) => {
  const isOnline = route.name === "professional/seminars";
  const events = { type: "information", list: isOnline ? "seminar" : "event", when: "coming" } as const;
  const page = await LibraryPage.of(context, query, events);
  const [coming, past] = await Promise.all([
    page.stories(events),
    readStories(context, { ...events, when: "past" }, { limit: PAST_SHOWN }),
  ]);
  return { isOnline, coming: byStart(coming), past, paging: page.paging };
});

export default function EventsPage() {
  const t = useT();
  const { isOnline, coming, past, paging } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={isOnline ? t("area.seminars") : t("area.dates")} isEmpty={coming.length === 0} />
      <Events events={coming} heading="h2" />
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
