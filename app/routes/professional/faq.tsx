import { useLoaderData } from "react-router";
import { AreaTitle } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Prose } from "#app/ui/prose.tsx";
import { readLibrary } from "#worker/services/site.ts";

export const loader = load(async ({ context }) => {
  const questions = (await readLibrary(context)).information.filter(({ kind }) => kind === "faq");
  return { topics: [...Map.groupBy(questions, ({ topic }) => topic)] };
});

export default function Faq() {
  const t = useT();
  const { topics } = useLoaderData<typeof loader>();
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
                <Prose {...body} />
              </div>
            </details>
          ))}
        </section>
      ))}
    </>
  );
}
