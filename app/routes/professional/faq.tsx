import { useLoaderData } from "react-router";
import { AreaTitle } from "../../features/professional/parts.tsx";
import { useWords } from "../../i18n/words.ts";
import { load } from "../../routing/handlers.server.ts";
import { Prose } from "../../ui/prose.tsx";

export const loader = load(async ({ services }) => {
  const questions = (await services.site.library()).information.filter(({ kind }) => kind === "faq");
  return { topics: [...Map.groupBy(questions, ({ topic }) => topic)] };
});

export default function Faq() {
  const { topics } = useLoaderData<typeof loader>();
  const words = useWords("area");
  return (
    <>
      <AreaTitle title={words.faq} isEmpty={topics.length === 0} />
      {topics.map(([topic, questions]) => (
        <section key={topic} className="questions">
          <h2 className="ruled">{topic || words.general}</h2>
          {questions.map(({ id, title, lang, body }) => (
            <details key={id}>
              <summary lang={lang}>{title}</summary>
              <div id={id}>
                <Prose {...body} />
              </div>
            </details>
          ))}
        </section>
      ))}
    </>
  );
}
