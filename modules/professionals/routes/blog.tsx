import { load } from "offizin/server";
import { Pager, StoryCards, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { LibraryPage } from "../services/library.ts";
import { AreaTitle } from "../ui/parts.tsx";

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
