import { useState } from "react";
import { useLoaderData } from "react-router";
import { AreaTitle } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Icon } from "#app/ui/icons.tsx";
import { Image } from "#app/ui/image.tsx";
import { Pager } from "#app/ui/pager.tsx";
import type { LibraryStory } from "#domain/view/library.ts";
import { LibraryPage } from "#worker/services/library.ts";

const VIDEOS = { type: "video" } as const;

export const loader = load(async ({ context, query }) => {
  const page = await LibraryPage.of(context, query, VIDEOS);
  const videos = await page.stories(VIDEOS);
  return { videos, paging: page.paging };
});

/** YouTube and Vimeo learn nothing before the click. */
function Player({ title, embed, file, image }: LibraryStory<"video">) {
  const t = useT();
  const [isLoaded, setLoaded] = useState(false);
  if (!embed) return <video controls preload="none" src={file?.link} poster={image?.src} aria-label={title} />;
  if (isLoaded)
    return (
      <iframe
        title={title}
        src={embed}
        allow="autoplay; fullscreen; picture-in-picture"
        // oxlint-disable-next-line react/iframe-missing-sandbox -- The player is on another origin, so it cannot lift its own sandbox.
        sandbox="allow-scripts allow-same-origin allow-presentation"
      />
    );
  return (
    <>
      <Image picture={image} decorative />
      <div className="video-consent">
        <a
          className="button"
          href={embed}
          onClick={(event) => {
            event.preventDefault();
            setLoaded(true);
          }}
        >
          <Icon name="play" /> {t("area.play")}
          <span className="unseen">: {title}</span>
        </a>
        <p className="small">{t("area.playNote", { host: embed.includes("vimeo") ? "Vimeo" : "YouTube" })}</p>
      </div>
    </>
  );
}

export default function Videos() {
  const t = useT();
  const { videos, paging } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={t("area.videos")} isEmpty={videos.length === 0} />
      <ul className="videos">
        {videos.map((video) => (
          <li key={video.id} id={video.id} lang={video.lang}>
            <div className="frame">
              <Player {...video} />
            </div>
            <h2>{video.title}</h2>
            <p>{video.teaser}</p>
          </li>
        ))}
      </ul>
      <Pager {...paging} />
    </>
  );
}
