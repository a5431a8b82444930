import { useState } from "react";
import { island } from "#app/islands/island.tsx";
import { useT } from "#app/routing/messages.tsx";
import { Icon } from "#app/ui/icons.tsx";
import { Image } from "#app/ui/image.tsx";
import type { Picture } from "#domain/pictures.ts";

/** YouTube and Vimeo learn nothing before the click. */
function Player({
  title,
  embed,
  file,
  image,
}: {
  title: string;
  embed: string;
  file: string | undefined;
  image: Picture | null | undefined;
}) {
  const t = useT();
  const [isLoaded, setLoaded] = useState(false);
  if (!embed) return <video controls preload="none" src={file} poster={image?.src} aria-label={title} />;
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
        <button type="button" className="button needs-script" onClick={() => setLoaded(true)}>
          <Icon name="play" /> {t("video.play")}
          <span className="unseen">: {title}</span>
        </button>
        <noscript>
          <a className="button" href={embed}>
            {t("video.play")}
          </a>
        </noscript>
        <p className="small">{t("video.playNote", { host: embed.includes("vimeo") ? "Vimeo" : "YouTube" })}</p>
      </div>
    </>
  );
}

export default island("video", Player, { wakes: "use", messages: ["video"] });
