import { load } from "offizin/server";
import { EditableItem, Field, Pager, Prose, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { LibraryPage } from "../services/library.ts";
import { AreaTitle, DownloadLink } from "../ui/parts.tsx";

const LISTS = [
  { type: "information", list: "download" },
  { type: "information", list: "presentation" },
] as const;

export const loader = load(async ({ context, query }) => {
  const page = await LibraryPage.of(context, query, ...LISTS);
  const groups = await Promise.all(
    LISTS.map(async (wanted) => ({ kind: wanted.list, documents: await page.stories(wanted) })),
  );
  return { groups: groups.filter(({ documents }) => documents.length > 0), paging: page.paging };
});

export default function Material() {
  const t = useT();
  const { groups, paging } = useLoaderData<typeof loader>();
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
                  <EditableItem type="information" id={id} isInList>
                    <Field name="title">
                      <h3 lang={lang}>{title}</h3>
                    </Field>
                    <Field name="body">
                      <Prose {...body} />
                    </Field>
                  </EditableItem>
                </div>
                <DownloadLink file={file} title={title} />
              </li>
            ))}
          </ul>
        </section>
      ))}
      <Pager {...paging} />
    </>
  );
}
