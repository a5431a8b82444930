import { useRootData } from "#app/routing/root-data.ts";
import { Breadcrumb, Seo } from "#app/ui/seo.tsx";
import { themed } from "#app/ui/themed.tsx";
import type { PageView, SectionView } from "#domain/view/compose.ts";
import ownSection from "#site/theme/section.ts";
import { EditableItem } from "../editing/controls.tsx";
import { Hero, Intro } from "./hero.tsx";

const headOf = ({ sections: [first] }: PageView) =>
  first?.kind === "hero" || first?.kind === "intro" ? first : undefined;

export const bodyOf = (page: PageView): SectionView[] => page.sections.slice(headOf(page) ? 1 : 0);

interface Props {
  page: PageView;
  number?: number | undefined;
  parents?: { title: string; path: string }[] | undefined;
}

/** A page's metadata, breadcrumb and first heading. Without a header of its own, its title stands in. */
export function PageHead({ page, number, parents }: Props) {
  const head = headOf(page);
  const { path, brand } = useRootData();
  const breadcrumb = path !== "" && <Breadcrumb title={page.title} parents={parents} />;
  const isHero = head?.kind === "hero" && Boolean(head.header ?? head.subheader ?? head.button ?? head.image);
  const title = path === "" ? brand.name : page.title;

  return (
    <>
      <Seo page={number} {...page.seo} />
      <EditableItem type="page" id={page.id} />
      {isHero && themed(ownSection, { section: head }, <Hero section={head} title={title} />)}
      {breadcrumb}
      {!isHero && head && themed(ownSection, { section: head }, <Intro section={head} title={title} />)}
      {!head && (
        <header className="intro wrap">
          <h1>{title}</h1>
        </header>
      )}
    </>
  );
}
