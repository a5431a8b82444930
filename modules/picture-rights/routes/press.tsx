import { pageNumber } from "offizin";
import { load, messagesFor } from "offizin/server";
import { Image, Pager, Seo, usePathTo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { readPressPictures } from "../services/lists.ts";

export const loader = load(async ({ context, locale, query }) => ({
  messages: messagesFor(locale, "pictureRights"),
  ...(await readPressPictures(context, pageNumber(query.get("page")))),
}));

export default function Press() {
  const t = useT();
  const pathTo = usePathTo();
  const { pictures, paging } = useLoaderData<typeof loader>();
  return (
    <>
      <Seo title={t("pictureRights.press")} />
      <header className="intro wrap">
        <h1>{t("pictureRights.press")}</h1>
        <p className="lead">{t(pictures.length > 0 ? "pictureRights.pressLead" : "pictureRights.noPictures")}</p>
      </header>
      <div className="listing wrap">
        <ul className="stories">
          {pictures.map(({ id, picture, fileName, credit, licence }) => (
            <li key={id} className="card">
              <div className="frame">
                <Image picture={picture} sizes="(min-width: 60rem) 25rem, 100vw" />
              </div>
              <a href={pathTo("press-picture", { id })} download>
                {t("pictureRights.download", { name: fileName })}
              </a>
              <p className="small">{[credit, licence].filter(Boolean).join(" · ")}</p>
            </li>
          ))}
        </ul>
        <Pager {...paging} />
      </div>
    </>
  );
}
