import { useState } from "react";
import { useLoaderData } from "react-router";
import { AreaTitle } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Icon } from "#app/ui/icons.tsx";
import { Image } from "#app/ui/image.tsx";
import type { Library } from "#domain/view/library.ts";
import { readLibrary } from "#worker/services/site.ts";

export const loader = load(async ({ context }) => ({ videos: (await readLibrary(context)).videos }));

/** YouTube and Vimeo learn nothing before the click. */
function Player({ title, embed, file, image }: Library["videos"][number]) {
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
  const { videos } = useLoaderData<typeof loader>();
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
    </>
  );
}
