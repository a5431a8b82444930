import { StoryPage } from "offizin/page";
import { load, messagesFor, readProfessionalSite, withCards } from "offizin/server";
import { Seo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { readStory } from "../services/library.ts";

export const loader = load(async ({ context, locale, id }) => {
  const [site, post] = await Promise.all([readProfessionalSite(context), readStory(context, "blog", id)]);
  return { messages: messagesFor(locale, "video"), post: withCards(site, post) };
});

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
