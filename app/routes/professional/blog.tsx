import { useLoaderData } from "react-router";
import { StoryCards } from "#app/features/magazine/story-cards.tsx";
import { AreaTitle } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { storyCard } from "#domain/view/stories.ts";
import { readLibrary } from "#worker/services/site.ts";

export const loader = load(async ({ context }) => ({ posts: (await readLibrary(context)).posts.map(storyCard) }));

export default function Blog() {
  const t = useT();
  const { posts } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={t("area.blog")} isEmpty={posts.length === 0} />
      <div className="in-rows">
        <StoryCards stories={posts} route="professional/post" heading="h2" />
      </div>
    </>
  );
}
