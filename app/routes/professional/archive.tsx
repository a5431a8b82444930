import { useLoaderData } from "react-router";
import { AreaTitle, DownloadLink } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Prose } from "#app/ui/prose.tsx";
import { readLibrary } from "#worker/services/site.ts";

export const loader = load(async ({ context }) => ({
  years: [...Map.groupBy((await readLibrary(context)).newsletters, ({ date }) => date.slice(0, 4))],
}));

export default function Archive() {
  const t = useT();
  const { years } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={t("area.archive")} isEmpty={years.length === 0} />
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
