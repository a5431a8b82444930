import { Form, data, useLoaderData } from "react-router";
import { LIMITS } from "#domain/limits.ts";
import { respell } from "#domain/spelling.ts";
import { messagesFor } from "#messages/index.ts";
import * as search from "#worker/services/search.ts";
import { Results, SearchField } from "../features/search/results.tsx";
import { load } from "../routing/handlers.server.ts";
import { useT } from "../routing/messages.tsx";
import { usePathTo } from "../routing/root-data.ts";
import { Seo } from "../ui/seo.tsx";
import { useFollowing } from "../ui/use-following.ts";

const HITS_A_GROUP = 30;

export const loader = load(async ({ context, locale, query }) => {
  const messages = messagesFor(locale, "search");
  const q = query.get("q")?.trim() ?? "";
  if (q.length > LIMITS.searchLength) return data({ messages, q: q.slice(0, LIMITS.searchLength), groups: null }, 400);
  return { messages, q, groups: respell(await search.find(context, q, HITS_A_GROUP), locale) };
});

export default function Search() {
  const t = useT();
  const { q, groups } = useLoaderData<typeof loader>();
  const count = groups?.flatMap(({ hits }) => hits).length ?? 0;

  return (
    <div className="sheet wide">
      <Seo title={q ? `${t("search.title")}: ${q}` : t("search.title")} />
      <h1>{t("search.title")}</h1>
      <Form action={usePathTo()("search")} role="search">
        <SearchField ref={useFollowing(q)} defaultValue={q} />
      </Form>
      <p role="status">
        {groups ? q && t(count > 0 ? "search.results" : "search.none", { query: q, count }) : t("search.tooLong")}
      </p>
      <Results groups={groups ?? []} heading="h2" />
    </div>
  );
}
