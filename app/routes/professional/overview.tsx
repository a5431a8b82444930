import { useLoaderData } from "react-router";
import type { Story } from "../../../worker/domain/view/stories.ts";
import { newestFirst } from "../../../worker/domain/view/wording.ts";
import { splitEvents } from "../../features/professional/events.server.ts";
import { AreaTitle, Events } from "../../features/professional/parts.tsx";
import { fill, useWords } from "../../i18n/words.ts";
import { load } from "../../routing/handlers.server.ts";
import { useSite } from "../../routing/site.ts";
import { PageLink } from "../../ui/link.tsx";
import { Prose } from "../../ui/prose.tsx";

type Shelf = "blog" | "videos" | "books" | "archive" | "material";

const news = (shelf: Shelf, route: string, stories: Story[]) =>
  stories.map(({ id, title, date, dateLabel }) => ({ shelf, path: route + id, title, date, dateLabel }));

export const loader = load(async ({ services }) => {
  const { information, posts, videos, books, newsletters } = await services.site.library();
  const material = information.filter(({ kind }) => kind === "download" || kind === "presentation");
  return {
    messages: information.filter(({ kind }) => kind === "message").slice(0, 5),
    events: splitEvents(information).coming.slice(0, 3),
    news: newestFirst([
      ...news("blog", "blog-article/", posts),
      ...news("videos", "fachkreis-videos#", videos),
      ...news("books", "book-detail/", books),
      ...news("archive", "newsletter-archive#", newsletters),
      ...news("material", "presentation-material#", material),
    ]).slice(0, 6),
  };
});

export default function Overview() {
  const { messages, events, news: newest } = useLoaderData<typeof loader>();
  const words = useWords("area");
  const { professional } = useSite();
  return (
    <>
      <AreaTitle
        title={professional ? fill(words.welcome, { name: professional }) : words.title}
        isEmpty={messages.length + events.length + newest.length === 0}
      />
      <div className="overview">
        {messages.length > 0 && (
          <section>
            <h2 className="ruled">{words.messages}</h2>
            {messages.map(({ id, title, lang, body, dateLabel }) => (
              <article key={id} id={id} className="message">
                <p className="eyebrow">{dateLabel}</p>
                <h3 lang={lang}>{title}</h3>
                <Prose {...body} />
              </article>
            ))}
          </section>
        )}
        <div>
          {events.length > 0 && (
            <section>
              <h2 className="ruled">
                <PageLink to="fachkreis-termine">{words.next}</PageLink>
              </h2>
              <Events events={events} heading="h3" brief />
            </section>
          )}
          {newest.length > 0 && (
            <section>
              <h2 className="ruled">{words.news}</h2>
              <ul className="news">
                {newest.map(({ shelf, path, title, dateLabel }) => (
                  <li key={path}>
                    <span className="eyebrow">
                      {words[shelf]} · {dateLabel}
                    </span>
                    <PageLink to={path}>{title}</PageLink>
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
