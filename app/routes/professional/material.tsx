import { useLoaderData } from "react-router";
import { AreaTitle, DownloadLink } from "../../features/professional/parts.tsx";
import { useWords } from "../../i18n/words.ts";
import { load } from "../../routing/handlers.server.ts";
import { Prose } from "../../ui/prose.tsx";

export const loader = load(async ({ services }) => {
  const { information } = await services.site.library();
  const shelves = (["download", "presentation"] as const).map((kind) => ({
    kind,
    documents: information.filter((one) => one.kind === kind),
  }));
  return { shelves: shelves.filter(({ documents }) => documents.length > 0) };
});

export default function Material() {
  const { shelves } = useLoaderData<typeof loader>();
  const words = useWords("area");
  return (
    <>
      <AreaTitle title={words.material} isEmpty={shelves.length === 0} />
      {shelves.map(({ kind, documents }) => (
        <section key={kind}>
          <h2 className="ruled">{words[`${kind}s`]}</h2>
          <ul className="rows">
            {documents.map(({ id, title, lang, body, file, dateLabel }) => (
              <li key={id} id={id}>
                <div>
                  <p className="eyebrow">{dateLabel}</p>
                  <h3 lang={lang}>{title}</h3>
                  <Prose {...body} />
                </div>
                <DownloadLink file={file} title={title} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
