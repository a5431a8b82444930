import { useLoaderData } from "react-router";
import { StoryPage } from "#app/features/magazine/story.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Seo } from "#app/ui/seo.tsx";
import { messagesFor } from "#messages/index.ts";
import { readStory } from "#worker/services/library.ts";

export const loader = load(async ({ context, locale, id }) => ({
  messages: messagesFor(locale, "magazine"),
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
