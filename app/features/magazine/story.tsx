import { useT } from "#app/routing/messages.tsx";
import { Image } from "#app/ui/image.tsx";
import { Prose } from "#app/ui/prose.tsx";
import type { Story } from "#domain/view/stories.ts";

export function StoryPage({ story, eyebrow }: { story: Story; eyebrow?: string | undefined }) {
  const t = useT();
  const byline = [
    story.author && t("magazine.by", { author: story.author }),
    story.dateLabel,
    t("shell.minutes", { count: story.minutes }),
  ];
  return (
    <article className="story wrap">
      <header>
        {eyebrow && <p className="eyebrow">{eyebrow}</p>}
        <h1 lang={story.lang}>{story.title}</h1>
        <p className="lead" lang={story.lang}>
          {story.teaser}
        </p>
        <p className="small">{byline.filter(Boolean).join(" · ")}</p>
      </header>
      {story.image && (
        <div className="frame">
          <Image picture={story.image} sizes="(min-width: 64rem) 62rem, 100vw" first />
        </div>
      )}
      <Prose {...story.body} />
    </article>
  );
}
