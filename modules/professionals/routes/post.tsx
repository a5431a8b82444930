import { load, messagesFor } from "offizin/server";
import { Seo, StoryPage, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { readStory } from "../services/library.ts";

export const loader = load(async ({ context, locale, id }) => ({
  messages: messagesFor(locale),
  post: await readStory(context, "blog", id),
}));

export default function Post() {
  const t = useT();
  const { post } = useLoaderData<typeof loader>();
  return (
    <>
      <Seo title={post.title} />
      <StoryPage type="blog" story={post} eyebrow={t("area.blog")} />
    </>
  );
}
