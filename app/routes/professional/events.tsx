import { useLoaderData } from "react-router";
import { splitEvents } from "../../features/professional/events.server.ts";
import { AreaTitle, Events } from "../../features/professional/parts.tsx";
import { useWords } from "../../i18n/words.ts";
import { load } from "../../routing/handlers.server.ts";

export const loader = load(async ({ services, path }) => {
  const isOnline = path === "fachkreis-online-seminare";
  const { information } = await services.site.library();
  const { coming, past } = splitEvents(
    information.filter(({ kind }) => (isOnline ? kind === "seminar" : kind === "date" || kind === "training")),
  );
  return { isOnline, coming, past: past.slice(0, 10) };
});

export default function EventsPage() {
  const { isOnline, coming, past } = useLoaderData<typeof loader>();
  const words = useWords("area");
  return (
    <>
      <AreaTitle title={isOnline ? words.seminars : words.dates} isEmpty={coming.length === 0} />
      <Events events={coming} heading="h2" />
      {past.length > 0 && (
        <section>
          <h2 className="ruled">{words.past}</h2>
          <Events events={past} heading="h3" brief />
        </section>
      )}
    </>
  );
}
