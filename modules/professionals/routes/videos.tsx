import { load, messagesFor } from "offizin/server";
import { EditableItem, Field, Pager, useT, VideoPlayer } from "offizin/ui";
import { useLoaderData } from "react-router";
import { LibraryPage } from "../services/library.ts";
import { AreaTitle } from "../ui/parts.tsx";

const VIDEOS = { type: "video" } as const;

export const loader = load(async ({ context, locale, query }) => {
  const page = await LibraryPage.of(context, query, VIDEOS);
  const videos = await page.stories(VIDEOS);
  return { messages: messagesFor(locale, "video"), videos, paging: page.paging };
});

export default function Videos() {
  const t = useT();
  const { videos, paging } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={t("area.videos")} isEmpty={videos.length === 0} />
      <ul className="videos">
        {videos.map((video) => (
          <li key={video.id} id={video.id} lang={video.lang}>
            <EditableItem type="video" id={video.id} isInList>
              <div className="frame video">
                <VideoPlayer title={video.title} embed={video.embed} file={video.file?.link} image={video.image} />
              </div>
              <Field name="title">
                <h2>{video.title}</h2>
              </Field>
              <Field name="teaser">
                <p>{video.teaser}</p>
              </Field>
            </EditableItem>
          </li>
        ))}
      </ul>
      <Pager {...paging} />
    </>
  );
}
