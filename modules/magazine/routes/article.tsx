import { found, inLocale, routePath } from "offizin";
import { StoryPage } from "offizin/page";
import { load, messagesFor, readSite, withCards, withLinks } from "offizin/server";
import { Breadcrumb, JsonLd, Link, PageLink, Seo, StoryCards, themed, useRootData, useT } from "offizin/ui";
import { findPage } from "offizin/view";
import { data, useLoaderData } from "react-router";
import ownArticle from "#site/theme/article-page.ts";
import { readArticlePage } from "../services/reading.ts";

export const loader = load(async ({ context, locale, id, origin, t }) => {
  const [site, read] = await Promise.all([readSite(context), readArticlePage(context, id)]);
  const page = await withLinks(context, site, found(read).shown);
  const messages = messagesFor(locale, "magazine", "video");
  const parents = findPage(site.directory, locale, [routePath("magazine")])
    ? [{ title: t("magazine.title"), path: routePath("magazine") }]
    : [];
  if (!page) return data({ messages, parents, shown: null }, 404);

  const article = withCards(site, page.article);
  const publisher = { "@type": "Organization", name: site.brand.name };
  const shown = {
    ...page,
    article,
    structured: {
      "@type": "Article",
      headline: article.title,
      description: article.seo.description,
      datePublished: article.date,
      author: article.author ? { "@type": "Person", name: article.author } : publisher,
      publisher,
      ...(article.image && { image: origin + article.image.src }),
    },
  };
  return { messages, parents, shown };
});

export default function Article() {
  const t = useT();
  const { parents, shown } = useLoaderData<typeof loader>();
  const { locale, heads } = useRootData();
  if (!shown) {
    const [back = { title: t("shell.home"), path: "" }] = parents;
    return (
      <div className="sheet error-page">
        <title>{t("magazine.elsewhereTitle")}</title>
        <meta name="robots" content="noindex" />
        <h1>{t("magazine.elsewhereTitle")}</h1>
        <p className="lead">{t("magazine.elsewhereText")}</p>
        <p>
          <Link href={inLocale(locale, back.path, heads)} className="button">
            {back.title}
          </Link>
        </p>
      </div>
    );
  }
  const { article, issue, more, structured } = shown;
  return (
    <>
      <Seo {...article.seo} type="article" />
      <Breadcrumb title={article.title} parents={parents} />
      {themed(
        ownArticle,
        { article, issue },
        <StoryPage type="article" story={article} eyebrow={issue}>
          {article.tags.length > 0 && (
            <ul className="tags" aria-label={t("magazine.tags")}>
              {article.tags.map((tag) => (
                <li key={tag}>
                  {parents.length > 0 ? (
                    <PageLink to="magazine" params={{ query: { tag } }}>
                      {tag}
                    </PageLink>
                  ) : (
                    tag
                  )}
                </li>
              ))}
            </ul>
          )}
        </StoryPage>,
      )}
      {more.length > 0 && (
        <section className="related listing wrap">
          <h2>{t("magazine.more")}</h2>
          <StoryCards stories={more} route="article" />
        </section>
      )}
      <JsonLd data={structured} />
    </>
  );
}
