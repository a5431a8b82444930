import { useLoaderData } from "react-router";
import { EditableItem, Field } from "#app/features/editing/controls.tsx";
import { AreaTitle } from "#app/features/professional/parts.tsx";
import Player from "#app/features/video/player.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Pager } from "#app/ui/pager.tsx";
import { messagesFor } from "#messages/index.ts";
import { LibraryPage } from "#worker/services/library.ts";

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
            <EditableItem type="video" id={video.id}>
              <div className="frame video">
                <Player title={video.title} embed={video.embed} file={video.file?.link} image={video.image} />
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
