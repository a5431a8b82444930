import { useLoaderData } from "react-router";
import { storyCard } from "#domain/view/stories.ts";
import { messagesFor } from "#messages/index.ts";
import { readMagazine, readSite } from "#worker/services/site.ts";
import { StoryCards } from "../features/magazine/story-cards.tsx";
import { CodePage } from "../features/sections/code-page.tsx";
import { storedPage } from "../routing/editorial.server.ts";
import { load } from "../routing/handlers.server.ts";
import { useT } from "../routing/messages.tsx";
import { Image } from "../ui/image.tsx";

export const loader = load(async (request) => {
  const { context, locale } = request;
  const [site, { issues, articles }] = await Promise.all([readSite(context), readMagazine(context)]);
  const messages = messagesFor(locale, "magazine", "buying");
  const byIssue = Map.groupBy(articles, ({ magazine }) => magazine);
  return {
    messages,
    page: storedPage(request, site, request.t("magazine.title")),
    issues: issues.map((issue) => ({ ...storyCard(issue), articles: (byIssue.get(issue.id) ?? []).map(storyCard) })),
  };
});

export default function Magazine() {
  const t = useT();
  const { page, issues } = useLoaderData<typeof loader>();
  return (
    <CodePage page={page}>
      <div className="listing wrap">
        {issues.length === 0 && <p className="empty">{t("magazine.empty")}</p>}
        {issues.map((issue, index) => (
          <section key={issue.id} id={issue.id} className="issue">
            <header className="dark">
              <div className="frame">
                <Image picture={issue.image} sizes="26rem" decorative first={index === 0} />
              </div>
              <p className="eyebrow">
                {t("magazine.issue")} {issues.length - index}
              </p>
              <h2 lang={issue.lang}>{issue.title}</h2>
              <p lang={issue.lang}>{issue.teaser}</p>
            </header>
            <StoryCards stories={issue.articles} route="article" />
          </section>
        ))}
      </div>
    </CodePage>
  );
}
