import { useLoaderData } from "react-router";
import { storyCard } from "../../../worker/domain/view/stories.ts";
import { StoryCards } from "../../features/magazine/story-cards.tsx";
import { AreaTitle } from "../../features/professional/parts.tsx";
import { useWords } from "../../i18n/words.ts";
import { load } from "../../routing/handlers.server.ts";

export const loader = load(async ({ services }) => ({ posts: (await services.site.library()).posts.map(storyCard) }));

export default function Blog() {
  const { posts } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={useWords("area").blog} isEmpty={posts.length === 0} />
      <div className="in-rows">
        <StoryCards stories={posts} route="blog-article" heading="h2" />
      </div>
    </>
  );
}
