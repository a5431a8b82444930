import { inLocale, newestFirst, routePath, toItem } from "offizin";
import { load } from "offizin/server";
import { EditableItem, Field, Link, PageLink, Prose, useRootData, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { byStart } from "../domain/library.ts";
import { readStories, readStoryCards } from "../services/library.ts";
import { AreaTitle, Events } from "../ui/parts.tsx";

const NEWS_SHOWN = 6;
const EVENTS_SHOWN = 3;
const BRIEFS_SHOWN = 5;

/** What counts as news, with the topic that it stands under and the page that shows it. */
const NEWS = [
  { topic: "blog", type: "blog", path: (id: string) => routePath("professional/post", { id }) },
  { topic: "videos", type: "video", path: (id: string) => routePath("professional/videos", toItem(id)) },
  { topic: "books", type: "book", path: (id: string) => routePath("professional/book", { id }) },
  { topic: "archive", type: "newsletter", path: (id: string) => routePath("professional/archive", toItem(id)) },
  {
    topic: "material",
    type: "information",
    list: "download",
    path: (id: string) => routePath("professional/material", toItem(id)),
  },
  {
    topic: "material",
    type: "information",
    list: "presentation",
    path: (id: string) => routePath("professional/material", toItem(id)),
  },
] as const;

export const loader = load(async ({ context, locale }) => {
  const coming = (list: string) =>
    readStories(context, { type: "information", list, when: "coming" }, { limit: EVENTS_SHOWN });
  const newest = async ({ topic, path, ...wanted }: (typeof NEWS)[number]) => {
    const cards = await readStoryCards(context, wanted, { limit: NEWS_SHOWN });
    return cards.map(({ id, title, date, dateLabel }) => ({
      topic,
      href: inLocale(locale, path(id)),
      title,
      date,
      dateLabel,
    }));
  };
  const [briefs, events, seminars, ...news] = await Promise.all([
    readStories(context, { type: "information", list: "message" }, { limit: BRIEFS_SHOWN }),
    coming("event"),
    coming("seminar"),
    ...NEWS.map(newest),
  ]);
  return {
    briefs,
    events: byStart([...events, ...seminars]).slice(0, EVENTS_SHOWN),
    news: newestFirst(news.flat()).slice(0, NEWS_SHOWN),
  };
});

export default function Overview() {
  const t = useT();
  const { briefs, events, news: newest } = useLoaderData<typeof loader>();
  const { professional } = useRootData();
  return (
    <>
      <AreaTitle
        title={professional?.name ? t("area.welcome", professional) : t("area.title")}
        isEmpty={briefs.length + events.length + newest.length === 0}
      />
      <div className="overview">
        {briefs.length > 0 && (
          <section>
            <h2 className="ruled">{t("area.messages")}</h2>
            {briefs.map(({ id, title, lang, body, dateLabel }) => (
              <article key={id} id={id} className="message">
                <p className="eyebrow">{dateLabel}</p>
                <EditableItem type="information" id={id} isInList>
                  <Field name="title">
                    <h3 lang={lang}>{title}</h3>
                  </Field>
                  <Field name="body">
                    <Prose {...body} />
                  </Field>
                </EditableItem>
              </article>
            ))}
          </section>
        )}
        <div>
          {events.length > 0 && (
            <section>
              <h2 className="ruled">
                <PageLink to="professional/events">{t("area.next")}</PageLink>
              </h2>
              <Events events={events} heading="h3" brief />
            </section>
          )}
          {newest.length > 0 && (
            <section>
              <h2 className="ruled">{t("area.news")}</h2>
              <ul className="news">
                {newest.map(({ topic, href, title, dateLabel }) => (
                  <li key={href}>
                    <span className="eyebrow">
                      {t(`area.${topic}`)} · {dateLabel}
                    </span>
                    <Link href={href}>{title}</Link>
                  </li>
                ))}
              </ul>
            </section>
          )}
        </div>
      </div>
    </>
  );
}
