import { load } from "offizin/server";
import { EditableItem, Field, Pager, Prose, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { LibraryPage } from "../services/library.ts";
import { AreaTitle } from "../ui/parts.tsx";

const QUESTIONS = { type: "information", list: "faq" } as const;

export const loader = load(async ({ context, query }) => {
  const page = await LibraryPage.of(context, query, QUESTIONS);
  const questions = await page.stories(QUESTIONS);
  return { topics: [...Map.groupBy(questions, ({ topic }) => topic)], paging: page.paging };
});

export default function Faq() {
  const t = useT();
  const { topics, paging } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={t("area.faq")} isEmpty={topics.length === 0} />
      {topics.map(([topic, questions]) => (
        <section key={topic} className="questions">
          <h2 className="ruled">{topic || t("area.general")}</h2>
          {questions.map(({ id, title, lang, body }) => (
            <details key={id}>
              <summary lang={lang}>{title}</summary>
              <div id={id}>
                <EditableItem type="information" id={id} isInList>
                  <Field name={["title", "body"]}>
                    <Prose {...body} />
                  </Field>
                </EditableItem>
              </div>
            </details>
          ))}
        </section>
      ))}
      <Pager {...paging} />
    </>
  );
}
