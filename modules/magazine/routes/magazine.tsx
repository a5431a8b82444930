import { CodePage } from "offizin/page";
import { load, messagesFor, readSite, storedPage } from "offizin/server";
import { Image, PageLink, Pager, StoryCards, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { readMagazinePage } from "../services/reading.ts";

export const loader = load(async (request) => {
  const { context, locale, query, t } = request;
  const [site, { groups, tag, ...paging }] = await Promise.all([readSite(context), readMagazinePage(context, query)]);
  const page = await storedPage(request, site, t("magazine.title"));
  return {
    messages: messagesFor(locale, "magazine"),
    page: tag ? { ...page, seo: { ...page.seo, isHidden: true } } : page,
    groups,
    tag,
    paging,
  };
});

export default function Magazine() {
  const t = useT();
  const { page, groups, tag, paging } = useLoaderData<typeof loader>();
  return (
    <CodePage page={page} number={paging.page}>
      <div className="listing wrap">
        {tag && (
          <p className="result-count">
            {groups.length > 0 ? t("magazine.tagged", { tag }) : t("magazine.noneTagged")}{" "}
            <PageLink to="magazine">{t("magazine.all")}</PageLink>
          </p>
        )}
        {groups.length === 0 && !tag && <p className="empty">{t("magazine.empty")}</p>}
        {groups.map(({ issue, articles }, index) =>
          issue ? (
            <section key={issue.id} id={issue.id} className="issue">
              <header className="dark">
                <div className="frame">
                  <Image picture={issue.image} sizes="26rem" decorative first={index === 0} />
                </div>
                <p className="eyebrow">
                  {t("magazine.issue")} {issue.number}
                </p>
                <h2 lang={issue.lang}>{issue.title}</h2>
                <p lang={issue.lang}>{issue.teaser}</p>
              </header>
              <StoryCards stories={articles} route="article" />
            </section>
          ) : (
            <StoryCards key="" stories={articles} route="article" heading="h2" />
          ),
        )}
        <Pager {...paging} query={{ tag }} />
      </div>
    </CodePage>
  );
}
