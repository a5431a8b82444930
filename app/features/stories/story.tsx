import type { ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import { Image } from "#app/ui/image.tsx";
import { AnyLink } from "#app/ui/link.tsx";
import { Prose } from "#app/ui/prose.tsx";
import type { TypeName } from "#domain/content-types/index.ts";
import { type Embed, VIDEO, embedKey, partsOfBody } from "#domain/content/embeds.ts";
import { embedAddress } from "#domain/video-embed.ts";
import type { Story } from "#domain/view/stories.ts";
import { EditableItem, Field, FieldButton } from "../editing/controls.tsx";
import Player from "../video/player.tsx";
import { CARDS } from "./cards.ts";
import { FieldSections } from "./shown-fields.tsx";

interface Props {
  type: TypeName;
  story: Story;
  eyebrow?: string | undefined;
  children?: ReactNode;
}

function Embedded({ embed, story }: { embed: Embed; story: Story }) {
  const { kind, target } = embed;
  if (kind !== VIDEO) {
    const card = story.cards?.[embedKey(embed)];
    return card && CARDS[kind]?.render(card as never);
  }
  return (
    <div className="frame video">
      <Player title={story.title} embed={embedAddress(target) ?? ""} file={target} image={null} />
    </div>
  );
}

function Body({ story }: { story: Story }) {
  const parts = partsOfBody(story.body.text);
  return (parts.length > 0 ? parts : [""]).map((part, index) =>
    typeof part === "string" ? (
      <Prose key={index} text={part} lang={story.body.lang} />
    ) : (
      <div key={index} className="embed" data-embedded={embedKey(part)}>
        <Embedded embed={part} story={story} />
      </div>
    ),
  );
}

function Sources({ story: { sources } }: { story: Story }) {
  const t = useT();
  if (sources.length === 0) return null;
  return (
    <section className="sources">
      <Field name="sources">
        <h2>{t("shell.sources")}</h2>
        <ol>
          {sources.map(({ title, link }, index) => (
            <li key={index}>{link ? <AnyLink href={link}>{title}</AnyLink> : title}</li>
          ))}
        </ol>
      </Field>
    </section>
  );
}

export function StoryPage({ type, story, eyebrow, children }: Props) {
  const t = useT();
  const byline = [
    story.author && t("shell.byAuthor", { author: story.author }),
    story.dateLabel,
    t("shell.minutes", { count: story.minutes }),
  ];
  return (
    <EditableItem type={type} id={story.id}>
      <article className="story wrap">
        <header>
          {eyebrow && <p className="eyebrow">{eyebrow}</p>}
          <Field name="title">
            <h1 lang={story.lang}>{story.title}</h1>
          </Field>
          <Field name="teaser">
            <p className="lead" lang={story.lang}>
              {story.teaser}
            </p>
          </Field>
          <Field name={["author", "date"]}>
            <p className="small">{byline.filter(Boolean).join(" · ")}</p>
          </Field>
          {story.review && (
            <Field name={["reviewer", "reviewedOn"]}>
              <p className="small">{t("shell.reviewedBy", { name: story.review.by, day: story.review.dateLabel })}</p>
            </Field>
          )}
        </header>
        {story.image && (
          <div className="frame">
            <Image picture={story.image} sizes="(min-width: 64rem) 62rem, 100vw" first />
            <FieldButton name="image" />
          </div>
        )}
        <Field name="body">
          <Body story={story} />
        </Field>
        <Sources story={story} />
        <FieldSections of={story.fields} />
        {children}
      </article>
    </EditableItem>
  );
}
