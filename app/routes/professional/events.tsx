import { useLoaderData } from "react-router";
import { splitEvents } from "#app/features/professional/events.server.ts";
import { AreaTitle, Events } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { readLibrary } from "#worker/services/site.ts";

export const loader = load(async ({ context, route }) => {
  const isOnline = route.name === "professional/seminars";
  const { information } = await readLibrary(context);
  const { coming, past } = splitEvents(
    information.filter(({ kind }) => (isOnline ? kind === "seminar" : kind === "date" || kind === "training")),
  );
  return { isOnline, coming, past: past.slice(0, 10) };
});

export default function EventsPage() {
  const t = useT();
  const { isOnline, coming, past } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={isOnline ? t("area.seminars") : t("area.dates")} isEmpty={coming.length === 0} />
      <Events events={coming} heading="h2" />
      {past.length > 0 && (
        <section>
          <h2 className="ruled">{t("area.past")}</h2>
          <Events events={past} heading="h3" brief />
        </section>
      )}
    </>
  );
}
