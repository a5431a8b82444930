import { data, useLoaderData } from "react-router";
import { findPage } from "../../worker/domain/addresses.ts";
import { found } from "../../worker/domain/refusal.ts";
import { storyCard } from "../../worker/domain/view/stories.ts";
import { StoryCards } from "../features/magazine/story-cards.tsx";
import { StoryPage } from "../features/magazine/story.tsx";
import { wordsFor } from "../i18n/messages.server.ts";
import { useWords } from "../i18n/words.ts";
import { load } from "../routing/handlers.server.ts";
import { PageLink } from "../ui/link.tsx";
import { Breadcrumb, JsonLd, Seo } from "../ui/seo.tsx";

export const loader = load(async ({ services, locale, id, origin }) => {
  const [core, { articles, issues, elsewhere }] = await Promise.all([services.site.core(), services.site.magazine()]);
  const words = wordsFor(locale, "magazine");
  const parents = findPage(core.directory, locale, ["magazin-uebersicht"])
    ? [{ title: words.magazine.title, path: "magazin-uebersicht" }]
    : [];
  if (elsewhere.includes(id)) return data({ words, parents, shown: null }, 404);

  const article = found(articles.find((one) => one.id === id));
  const sameIssue = articles.filter(({ magazine }) => magazine === article.magazine);
  const publisher = { "@type": "Organization", name: core.brand.name };
  const shown = {
    article,
    issue: issues.find((issue) => issue.id === article.magazine)?.title,
    more: [...new Set([...sameIssue, ...articles.slice(0, 4)])]
      .filter((other) => other !== article)
      .slice(0, 3)
      .map(storyCard),
    structured: {
      "@type": "Article",
      headline: article.title,
      description: article.teaser,
      datePublished: article.date,
      author: article.author ? { "@type": "Person", name: article.author } : publisher,
      publisher,
      ...(article.image && { image: origin + article.image.src }),
    },
  };
  return { words, parents, shown };
});

export default function Article() {
  const { parents, shown } = useLoaderData<typeof loader>();
  const words = useWords("magazine");
  const { home } = useWords("shell");

  if (!shown) {
    const [back = { title: home, path: "" }] = parents;
    return (
      <div className="sheet error-page">
        <title>{words.elsewhereTitle}</title>
        <meta name="robots" content="noindex" />
        <h1>{words.elsewhereTitle}</h1>
        <p className="lead">{words.elsewhereText}</p>
        <p>
          <PageLink to={back.path} className="button">
            {back.title}
          </PageLink>
        </p>
      </div>
    );
  }
  const { article, issue, more, structured } = shown;
  return (
    <>
      <Seo
        title={article.title}
        description={article.teaser}
        image={article.image?.src}
        type="article"
        locales={article.locales}
      />
      <Breadcrumb title={article.title} parents={parents} />
      <StoryPage story={article} eyebrow={issue} />
      {more.length > 0 && (
        <section className="related listing wrap">
          <h2>{words.more}</h2>
          <StoryCards stories={more} route="magazin-artikel" />
        </section>
      )}
      <JsonLd data={structured} />
    </>
  );
}
