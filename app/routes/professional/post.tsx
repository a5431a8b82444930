import { useLoaderData } from "react-router";
import { StoryPage } from "#app/features/magazine/story.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Seo } from "#app/ui/seo.tsx";
import { found } from "#domain/errors.ts";
import { messagesFor } from "#messages/index.ts";
import { readLibrary } from "#worker/services/site.ts";

export const loader = load(async ({ context, locale, id }) => ({
  messages: messagesFor(locale, "magazine"),
  post: found((await readLibrary(context)).posts.find((post) => post.id === id)),
}));

export default function Post() {
  const t = useT();
  const { post } = useLoaderData<typeof loader>();
  return (
    <>
      <Seo title={post.title} />
      <StoryPage story={post} eyebrow={t("area.blog")} />
    </>
  );
}
