import { useLoaderData } from "react-router";
import { splitEvents } from "#app/features/professional/events.server.ts";
import { AreaTitle, Events } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Link, PageLink } from "#app/ui/link.tsx";
import { Prose } from "#app/ui/prose.tsx";
import { pathTo } from "#domain/addresses/paths.ts";
import type { Story } from "#domain/view/stories.ts";
import { newestFirst } from "#domain/view/text.ts";
import { readLibrary } from "#worker/services/site.ts";

type Topic = "blog" | "videos" | "books" | "archive" | "material";

const news = (topic: Topic, stories: Story[], hrefOf: (id: string) => string) =>
  stories.map(({ id, title, date, dateLabel }) => ({ topic, href: hrefOf(id), title, date, dateLabel }));

export const loader = load(async ({ context, locale }) => {
  const { information, posts, videos, books, newsletters } = await readLibrary(context);
  const material = information.filter(({ kind }) => kind === "download" || kind === "presentation");
  return {
    briefs: information.filter(({ kind }) => kind === "message").slice(0, 5),
    events: splitEvents(information).coming.slice(0, 3),
    news: newestFirst([
      ...news("blog", posts, (id) => pathTo("professional/post", locale, { id })),
      ...news("videos", videos, (hash) => pathTo("professional/videos", locale, { hash })),
      ...news("books", books, (id) => pathTo("professional/book", locale, { id })),
      ...news("archive", newsletters, (hash) => pathTo("professional/archive", locale, { hash })),
      ...news("material", material, (hash) => pathTo("professional/material", locale, { hash })),
    ]).slice(0, 6),
  };
});

export default function Overview() {
  const t = useT();
  const { briefs, events, news: newest } = useLoaderData<typeof loader>();
  const { professional } = useRootData();
  return (
    <>
      <AreaTitle
        title={professional ? t("area.welcome", { name: professional }) : t("area.title")}
        isEmpty={briefs.length + events.length + newest.length === 0}
      />
      <div className="overview">
        {briefs.length > 0 && (
          <section>
            <h2 className="ruled">{t("area.messages")}</h2>
            {briefs.map(({ id, title, lang, body, dateLabel }) => (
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
