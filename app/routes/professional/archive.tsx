import { useLoaderData } from "react-router";
import { AreaTitle, DownloadLink } from "../../features/professional/parts.tsx";
import { useWords } from "../../i18n/words.ts";
import { load } from "../../routing/handlers.server.ts";
import { Prose } from "../../ui/prose.tsx";

export const loader = load(async ({ services }) => ({
  years: [...Map.groupBy((await services.site.library()).newsletters, ({ date }) => date.slice(0, 4))],
}));

export default function Archive() {
  const { years } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={useWords("area").archive} isEmpty={years.length === 0} />
      {years.map(([year, issues]) => (
        <section key={year}>
          <h2 className="ruled">{year}</h2>
          {issues.map(({ id, title, teaser, lang, body, file, dateLabel }) => (
            <article key={id} id={id} className="letter-paper">
              <p className="eyebrow">{dateLabel}</p>
              <h3 lang={lang}>{title}</h3>
              <p lang={lang}>
                <strong>{teaser}</strong>
              </p>
              <Prose {...body} />
              {file && (
                <p>
                  <DownloadLink file={file} title={title} />
                </p>
              )}
            </article>
          ))}
        </section>
      ))}
    </>
  );
}
