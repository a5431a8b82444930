import { type ComponentProps, Fragment } from "react";
import { AddMessages } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { themed } from "#app/ui/themed.tsx";
import type { Catalogue } from "#domain/messages.ts";
import type { PageView, SectionView } from "#domain/view/compose.ts";
import ownSection from "#site/theme/section.ts";
import { PageEnd, SectionControls, SectionEnd } from "../editing/controls.tsx";
import { DESIGNS } from "./designs.tsx";
import { bodyOf, PageHead } from "./head.tsx";
import { Hero, Intro } from "./hero.tsx";

/** By kind: the content of the sections that load later, or a promise of it. */
type Later = Record<string, unknown[] | Promise<unknown[]>>;

/** A section shows once it has something to show. */
function isFilled(section: SectionView, later: Later): boolean {
  const { kind, heading, text, image, header, subheader, button, entries, isEmpty } = section;
  const content = later[kind];
  if (content) return !Array.isArray(content) || content.length > 0;
  return isEmpty === undefined
    ? Boolean(heading ?? text ?? image ?? header ?? subheader ?? button ?? entries[0])
    : !isEmpty;
}

interface Props {
  page: PageView & { messages?: Catalogue };
  later?: Later;
}

/** All of a page that comes after its head. */
export default function Sections({ page, later = {} }: Props) {
  const isEditor = Boolean(useRootData().staff?.editableLocales.length);
  const sections = bodyOf(page)
    .filter((section) => isEditor || isFilled(section, later))
    .map((section) => {
      const { id, kind, tone, flip } = section;
      if (kind === "hero")
        return <Fragment key={id}>{themed(ownSection, { section }, <Hero section={section} />)}</Fragment>;
      if (kind === "intro")
        return <Fragment key={id}>{themed(ownSection, { section }, <Intro section={section} />)}</Fragment>;
      return (
        <section key={id} id={id} className={`section ${tone}`} data-kind={kind} data-flip={flip || undefined}>
          <SectionControls section={section} />
          <div className="wrap">
            {themed(ownSection, { section }, DESIGNS[kind]?.(section, (later[kind] ?? []) as never))}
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
