import { useLoaderData } from "react-router";
import { StoryCards } from "#app/features/magazine/story-cards.tsx";
import { AreaTitle } from "#app/features/professional/parts.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Pager } from "#app/ui/pager.tsx";
import { LibraryPage } from "#worker/services/library.ts";

export const loader = load(async ({ context, query }) => {
  const page = await LibraryPage.of(context, query);
  const posts = await page.cards({ type: "blog" });
  return { posts, paging: page.paging };
});

export default function Blog() {
  const t = useT();
  const { posts, paging } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={t("area.blog")} isEmpty={posts.length === 0} />
      <div className="in-rows">
        <StoryCards stories={posts} route="professional/post" heading="h2" />
      </div>
      <Pager {...paging} />
    </>
  );
}
