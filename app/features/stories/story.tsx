import type { ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import { Image } from "#app/ui/image.tsx";
import { Prose } from "#app/ui/prose.tsx";
import type { TypeName } from "#domain/content-types/index.ts";
import type { Story } from "#domain/view/stories.ts";
import { EditableItem, Field, FieldButton } from "../editing/controls.tsx";
import { FieldSections } from "./shown-fields.tsx";

interface Props {
  type: TypeName;
  story: Story;
  eyebrow?: string | undefined;
  children?: ReactNode;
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
        </header>
        {story.image && (
          <div className="frame">
            <Image picture={story.image} sizes="(min-width: 64rem) 62rem, 100vw" first />
            <FieldButton name="image" />
          </div>
        )}
        <Field name="body">
          <Prose {...story.body} />
        </Field>
        <FieldSections of={story.fields} />
        {children}
      </article>
    </EditableItem>
  );
}
