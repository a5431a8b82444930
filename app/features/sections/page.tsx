import type { ComponentProps } from "react";
import { AddMessages } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import type { Catalogue } from "#domain/messages.ts";
import type { PageView, SectionView } from "#domain/view/compose.ts";
import { PageEnd, SectionControls, SectionEnd } from "../editing/controls.tsx";
import { DESIGNS, type Teasers } from "./designs.tsx";
import { bodyOf, PageHead } from "./head.tsx";
import { Hero, Intro } from "./hero.tsx";

/** A section shows once it has something to show.  */
function isFilled(
  {
    kind,
    heading,
    text,
    image,
    header,
    subheader,
    button,
    entries,
    products,
    offers,
    ingredients,
    video,
    countries,
  }: SectionView,
  teasers: Teasers,
): boolean {
  if (kind === "articles") return !Array.isArray(teasers) || teasers.length > 0;
  if (kind === "video") return Boolean(video);
  const collection = products ?? offers ?? ingredients ?? countries;
  return collection
    ? collection.length > 0
    : Boolean(heading ?? text ?? image ?? header ?? subheader ?? button ?? entries[0]);
}

interface Props {
  page: PageView & { messages?: Catalogue };
  teasers?: Teasers;
}

/** All of a page that comes after its head. */
export default function Sections({ page, teasers = [] }: Props) {
  const isEditor = Boolean(useRootData().staff?.editableLocales.length);
  const sections = bodyOf(page)
    .filter((section) => isEditor || isFilled(section, teasers))
    .map((section) => {
      const { id, kind, tone, flip } = section;
      if (kind === "hero") return <Hero key={id} section={section} />;
      if (kind === "intro") return <Intro key={id} section={section} />;
      return (
        <section key={id} id={id} className={`section ${tone}`} data-kind={kind} data-flip={flip || undefined}>
          <SectionControls section={section} />
          <div className="wrap">
            {DESIGNS[kind](section, teasers)}
            <SectionEnd section={section} />
          </div>
        </section>
      );
    });
  return <AddMessages messages={page.messages ?? {}}>{sections}</AddMessages>;
}

export function StoredPage({ parents, ...props }: Props & Pick<ComponentProps<typeof PageHead>, "parents">) {
  return (
    <>
      <PageHead page={props.page} parents={parents} />
      <Sections {...props} />
      <PageEnd />
    </>
  );
}
