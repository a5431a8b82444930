import { useLoaderData } from "react-router";
import { AreaTitle, DownloadLink } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Prose } from "#app/ui/prose.tsx";
import { readLibrary } from "#worker/services/site.ts";

export const loader = load(async ({ context }) => {
  const { information } = await readLibrary(context);
  const groups = (["download", "presentation"] as const).map((kind) => ({
    kind,
    documents: information.filter((one) => one.kind === kind),
  }));
  return { groups: groups.filter(({ documents }) => documents.length > 0) };
});

export default function Material() {
  const t = useT();
  const { groups } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={t("area.material")} isEmpty={groups.length === 0} />
      {groups.map(({ kind, documents }) => (
        <section key={kind}>
          <h2 className="ruled">{t(`area.${kind}s`)}</h2>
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
