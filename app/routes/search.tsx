import { Form, data, useLoaderData } from "react-router";
import { LIMITS } from "../../worker/domain/limits.ts";
import { Results, SearchField } from "../features/search/results.tsx";
import { fill, useWords } from "../i18n/words.ts";
import { load } from "../routing/handlers.server.ts";
import { useHref } from "../routing/site.ts";
import { Seo } from "../ui/seo.tsx";

const HITS_A_GROUP = 30;

export const loader = load(async ({ services, query }) => {
  const q = query.get("q")?.trim() ?? "";
  if (q.length > LIMITS.searchLength) return data({ q: q.slice(0, LIMITS.searchLength), groups: null }, 400);
  return { q, groups: await services.search.find(q, HITS_A_GROUP) };
});

export default function Search() {
  const { q, groups } = useLoaderData<typeof loader>();
  const words = useWords("search");
  const count = groups?.flatMap(({ hits }) => hits).length ?? 0;

  return (
    <div className="sheet wide">
      <Seo title={q ? `${words.title}: ${q}` : words.title} />
      <h1>{words.title}</h1>
      <Form action={useHref()("suche")} role="search">
        <SearchField query={q} />
      </Form>
      <p role="status">
        {groups ? q && fill(count > 0 ? words.results : words.none, { query: q, count }) : words.tooLong}
      </p>
      <Results groups={groups ?? []} heading="h2" />
    </div>
  );
}
