import { toItem } from "offizin";
import { load, messagesFor } from "offizin/server";
import { PageLink, Sheet, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { readEventTeasers } from "../services/library.ts";

export const loader = load(async ({ context, locale }) => ({
  messages: messagesFor(locale, "teasers"),
  events: await readEventTeasers(context),
}));

export default function EventTeasers() {
  const t = useT();
  const { events } = useLoaderData<typeof loader>();
  return (
    <Sheet title={t("teasers.title")} lead={events.length > 0 ? t("teasers.text") : t("teasers.none")}>
      <ul className="rows">
        {events.map(({ id, isOnline, title, when, teaser }) => (
          <li key={id}>
            <div>
              <p className="eyebrow">{when}</p>
              <h2>{title}</h2>
              <p>{teaser}</p>
              <PageLink to={isOnline ? "professional/seminars" : "professional/events"} params={toItem(id)}>
                {t("teasers.more")}
                <span className="unseen">: {title}</span>
              </PageLink>
            </div>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
