import type { SectionView, StoryCard } from "offizin";
import { SectionLead, StoryCards } from "offizin/ui";
import { Suspense, use } from "react";

type Teasers = StoryCard[] | Promise<StoryCard[]>;

function Articles({ teasers }: { teasers: Teasers }) {
  return <StoryCards stories={Array.isArray(teasers) ? teasers : use(teasers)} route="article" />;
}

export default {
  articles: (section: SectionView, teasers: Teasers) => (
    <>
      <SectionLead section={section} />
      <Suspense fallback={<div className="stories awaited" />}>
        <Articles teasers={teasers} />
      </Suspense>
    </>
  ),
};
