import { useRootData } from "#app/routing/root-data.ts";
import type { PageView, SectionView } from "#domain/view/compose.ts";
import { DESIGNS, type Teasers } from "./designs.tsx";
import { bodyOf, PageHead } from "./head.tsx";
import { Hero, Intro } from "./hero.tsx";

/** A section shows once it has something to show. Editors get empty blocks, so for them it always does. */
function isFilled(
  { kind, heading, text, image, header, entries, products, offers, ingredients }: SectionView,
  teasers: Teasers,
  isEditor: boolean,
): boolean {
  if (kind === "articles") return !Array.isArray(teasers) || teasers.length > 0;
  const collection = products ?? offers ?? ingredients;
  return collection && !isEditor ? collection.length > 0 : Boolean(heading ?? text ?? image ?? header ?? entries[0]);
}

interface Props {
  page: PageView;
  teasers?: Teasers;
}

/** All of a page that comes after its head. */
export default function Sections({ page, teasers = [] }: Props) {
  const isEditor = Boolean(useRootData().staff?.editableLocales.length);
  return bodyOf(page)
    .filter((section) => isFilled(section, teasers, isEditor))
    .map((section) => {
      const { id, kind, tone, flip } = section;
      if (kind === "hero") return <Hero key={id} section={section} isFirst={false} />;
      if (kind === "intro") return <Intro key={id} section={section} isFirst={false} />;
      return (
        <section key={id} id={id} className={`section ${tone}`} data-kind={kind} data-flip={flip || undefined}>
          <div className="wrap">{DESIGNS[kind](section, teasers)}</div>
        </section>
      );
    });
}

export function StoredPage(props: Props) {
  return (
    <>
      <PageHead page={props.page} />
      <Sections {...props} />
    </>
  );
}
