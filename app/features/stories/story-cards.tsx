import { useT } from "#app/routing/messages.tsx";
import { Image } from "#app/ui/image.tsx";
import { OptionalLink } from "#app/ui/optional-link.tsx";
import type { RouteName } from "#domain/addresses/routes.ts";
import type { StoryCard } from "#domain/view/stories.ts";

export function StoryCards({
  stories,
  route,
  heading: Heading = "h3",
}: {
  stories: StoryCard[];
  /** Its `:id` is a story. */
  route: RouteName;
  heading?: "h2" | "h3";
}) {
  const t = useT();
  return (
    <ul className="stories">
      {stories.map(({ id, slug, title, teaser, lang, image, date, dateLabel, minutes }) => (
        <li key={id} className="card">
          {image && (
            <div className="frame">
              <Image picture={image} sizes="(min-width: 60rem) 40vw, 100vw" decorative />
            </div>
          )}
          <div>
            <p className="eyebrow">
              <time dateTime={date}>{dateLabel}</time> · {t("shell.minutes", { count: minutes })}
            </p>
            <Heading lang={lang}>
              <OptionalLink to={route} params={{ id: slug }} className="covers">
                {title}
              </OptionalLink>
            </Heading>
            <p lang={lang}>{teaser}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
