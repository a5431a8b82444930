import { load } from "offizin/server";
import { EditableItem, Field, Pager, Prose, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { LibraryPage } from "../services/library.ts";
import { AreaTitle, DownloadLink } from "../ui/parts.tsx";

const ISSUES = { type: "newsletter" } as const;

export const loader = load(async ({ context, query }) => {
  const page = await LibraryPage.of(context, query, ISSUES);
  const issues = await page.stories(ISSUES);
  return { years: [...Map.groupBy(issues, ({ date }) => date.slice(0, 4))], paging: page.paging };
});

export default function Archive() {
  const t = useT();
  const { years, paging } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={t("area.archive")} isEmpty={years.length === 0} />
      {years.map(([year, issues]) => (
        <section key={year}>
          <h2 className="ruled">{year}</h2>
          {issues.map(({ id, title, teaser, lang, body, file, dateLabel }) => (
            <article key={id} id={id} className="letter-paper">
              <p className="eyebrow">{dateLabel}</p>
              <EditableItem type="newsletter" id={id} isInList>
                <Field name="title">
                  <h3 lang={lang}>{title}</h3>
                </Field>
                <Field name="teaser">
                  <p lang={lang}>
                    <strong>{teaser}</strong>
                  </p>
                </Field>
                <Field name="body">
                  <Prose {...body} />
                </Field>
              </EditableItem>
              {file && (
                <p>
                  <DownloadLink file={file} title={title} />
                </p>
              )}
            </article>
          ))}
        </section>
      ))}
      <Pager {...paging} />
    </>
  );
}
