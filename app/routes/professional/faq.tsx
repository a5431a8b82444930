import { useLoaderData } from "react-router";
import { EditableItem, Field } from "#app/features/editing/controls.tsx";
import { AreaTitle } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Pager } from "#app/ui/pager.tsx";
import { Prose } from "#app/ui/prose.tsx";
import { LibraryPage } from "#worker/services/library.ts";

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
                <EditableItem type="information" id={id}>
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
