import { LIMITS, pageNumber, respell } from "offizin";
import { load, messagesFor, noteVisitorAction } from "offizin/server";
import { OptionalLink, PageLink, Pager, Seo, useFollowing, usePathTo, useT } from "offizin/ui";
import { Form, data, useLoaderData } from "react-router";
import * as search from "../services/search.ts";
import { Results, SearchField } from "../ui/results.tsx";

const HITS_A_GROUP = 30;

export const loader = load(async ({ context, locale, query }) => {
  const messages = messagesFor(locale, "search");
  const q = query.get("q")?.trim() ?? "";
  const page = pageNumber(query.get("page"));
  if (q.length > LIMITS.searchLength)
    return data({ messages, q: q.slice(0, LIMITS.searchLength), page, found: null }, 400);
  const found = respell(await search.find(context, q, HITS_A_GROUP, page), locale);
  if (!query.has("page")) noteVisitorAction(context, found.count > 0 ? "search" : "noHit", q);
  return { messages, q, page, found };
});

export default function Search() {
  const t = useT();
  const { q, page, found } = useLoaderData<typeof loader>();
  const { groups = [], count = 0, meant, isOpenEnded, hasMore = false } = found ?? {};
  const summary = count === 0 ? "search.none" : isOpenEnded ? "search.manyResults" : "search.results";

  return (
    <div className="sheet wide">
      <Seo title={q ? `${t("search.title")}: ${q}` : t("search.title")} />
      <h1>{t("search.title")}</h1>
      <Form action={usePathTo()("search")} role="search">
        <SearchField ref={useFollowing(q)} defaultValue={q} />
      </Form>
      <p role="status">
        {meant && `${t("search.meant", { meant })} `}
        {found ? q && t(summary, { query: meant ?? q, count }) : t("search.tooLong")}
      </p>
      {q && count === 0 && (
        <p className="actions">
          <PageLink to="catalogue" className="button">
            {t("search.toCatalogue")}
          </PageLink>
          <PageLink to="product-index" className="button quiet">
            {t("search.toIndex")}
          </PageLink>
          <OptionalLink to="contact" className="button quiet" otherwise={null}>
            {t("search.askUs")}
          </OptionalLink>
        </p>
      )}
      <Results groups={groups} heading="h2" />
      <Pager page={page} hasMore={hasMore} query={{ q }} />
    </div>
  );
}
