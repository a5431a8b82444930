import { useState } from "react";
import { useLoaderData } from "react-router";
import type { Library } from "../../../worker/domain/view/library.ts";
import { AreaTitle } from "../../features/professional/parts.tsx";
import { fill, useWords } from "../../i18n/words.ts";
import { load } from "../../routing/handlers.server.ts";
import { Icon } from "../../ui/icons.tsx";
import { Image } from "../../ui/image.tsx";

export const loader = load(async ({ services }) => ({ videos: (await services.site.library()).videos }));

/** YouTube and Vimeo learn nothing before the click. */
function Player({ title, embed, file, image }: Library["videos"][number]) {
  const words = useWords("area");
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
          <Icon name="play" /> {words.play}
          <span className="unseen">: {title}</span>
        </a>
        <p className="small">{fill(words.playNote, { host: embed.includes("vimeo") ? "Vimeo" : "YouTube" })}</p>
      </div>
    </>
  );
}

export default function Videos() {
  const { videos } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={useWords("area").videos} isEmpty={videos.length === 0} />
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
