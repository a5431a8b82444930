import type { StoryCard } from "../../../worker/domain/view/stories.ts";
import { fill, useWords } from "../../i18n/words.ts";
import { Image } from "../../ui/image.tsx";
import { PageLink } from "../../ui/link.tsx";

export function StoryCards({
  stories,
  route,
  heading: Heading = "h3",
}: {
  stories: StoryCard[];
  route: string;
  heading?: "h2" | "h3";
}) {
  const words = useWords("shell");
  return (
    <ul className="stories">
      {stories.map(({ id, title, teaser, lang, image, date, dateLabel, minutes }) => (
        <li key={id} className="card">
          <div className="frame">
            <Image picture={image} sizes="(min-width: 60rem) 40vw, 100vw" decorative />
          </div>
          <div>
            <p className="eyebrow">
              <time dateTime={date}>{dateLabel}</time> · {fill(words.minutes, { count: minutes })}
            </p>
            <Heading lang={lang}>
              <PageLink to={`${route}/${id}`} className="covers">
                {title}
              </PageLink>
            </Heading>
            <p lang={lang}>{teaser}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
