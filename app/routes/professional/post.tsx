import { useLoaderData } from "react-router";
import { found } from "../../../worker/domain/refusal.ts";
import { StoryPage } from "../../features/magazine/story.tsx";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { load } from "../../routing/handlers.server.ts";
import { Seo } from "../../ui/seo.tsx";

export const loader = load(async ({ services, locale, id }) => ({
  words: wordsFor(locale, "magazine"),
  post: found((await services.site.library()).posts.find((post) => post.id === id)),
}));

export default function Post() {
  const { post } = useLoaderData<typeof loader>();
  return (
    <>
      <Seo title={post.title} />
      <StoryPage story={post} eyebrow={useWords("area").blog} />
    </>
  );
}
