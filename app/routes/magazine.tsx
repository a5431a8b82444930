import { useLoaderData } from "react-router";
import { storyCard } from "../../worker/domain/view/stories.ts";
import { StoryCards } from "../features/magazine/story-cards.tsx";
import { CodePage } from "../features/sections/code-page.tsx";
import { wordsFor } from "../i18n/messages.server.ts";
import { useWords } from "../i18n/words.ts";
import { storedPage } from "../routing/editorial.server.ts";
import { load } from "../routing/handlers.server.ts";
import { Image } from "../ui/image.tsx";

export const loader = load(async (request) => {
  const { services, locale } = request;
  const [core, { issues, articles }] = await Promise.all([services.site.core(), services.site.magazine()]);
  const words = wordsFor(locale, "magazine", "buying");
  const byIssue = Map.groupBy(articles, ({ magazine }) => magazine);
  return {
    words,
    page: storedPage(request, core, words.magazine.title),
    issues: issues.map((issue) => ({ ...storyCard(issue), articles: (byIssue.get(issue.id) ?? []).map(storyCard) })),
  };
});

export default function Magazine() {
  const { page, issues } = useLoaderData<typeof loader>();
  const words = useWords("magazine");
  return (
    <CodePage page={page}>
      <div className="listing wrap">
        {issues.length === 0 && <p className="empty">{words.empty}</p>}
        {issues.map((issue, index) => (
          <section key={issue.id} id={issue.id} className="issue">
            <header className="dark">
              <div className="frame">
                <Image picture={issue.image} sizes="26rem" decorative first={index === 0} />
              </div>
              <p className="eyebrow">
                {words.issue} {issues.length - index}
              </p>
              <h2 lang={issue.lang}>{issue.title}</h2>
              <p lang={issue.lang}>{issue.teaser}</p>
            </header>
            <StoryCards stories={issue.articles} route="magazin-artikel" />
          </section>
        ))}
      </div>
    </CodePage>
  );
}
