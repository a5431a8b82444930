import type { Story } from "../../../worker/domain/view/stories.ts";
import { fill, useWords } from "../../i18n/words.ts";
import { Image } from "../../ui/image.tsx";
import { Prose } from "../../ui/prose.tsx";

export function StoryPage({ story, eyebrow }: { story: Story; eyebrow?: string | undefined }) {
  const { minutes } = useWords("shell");
  const { by } = useWords("magazine");
  const byline = [
    story.author && fill(by, { author: story.author }),
    story.dateLabel,
    fill(minutes, { count: story.minutes }),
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
