import type { Services } from "../../../worker/edge/context.ts";
import { useWords } from "../../i18n/words.ts";
import { Icon } from "../../ui/icons.tsx";
import { Image } from "../../ui/image.tsx";
import { PageLink } from "../../ui/link.tsx";
import { useFollowing } from "../../ui/use-following.ts";
import { Notices, splitNotices } from "../catalogue/notices.tsx";

export type Groups = Awaited<ReturnType<Services["search"]["find"]>>;

export function SearchField({ query, onInput }: { query: string; onInput?: (typed: string) => void }) {
  const words = useWords("search");
  return (
    <div className="search-field">
      <input
        ref={useFollowing(query)}
        type="search"
        name="q"
        aria-label={words.label}
        placeholder={words.placeholder}
        defaultValue={query}
        maxLength={200}
        autoComplete="off"
        onChange={(event) => onInput?.(event.target.value)}
      />
      <button className="button">{words.submit}</button>
    </div>
  );
}

export function Results({ groups, heading: Heading }: { groups: Groups; heading: "h2" | "h3" }) {
  const words = useWords("search");
  return groups.map(({ kind, hits }) => {
    const { shared, ownOf } = splitNotices(hits);
    return (
      <section key={kind} className="hits">
        <Heading className="eyebrow">{words[kind]}</Heading>
        <ul>
          {hits.map((hit) => (
            <li key={hit.path} className="card">
              <div className="frame">
                {hit.image ? <Image picture={hit.image} sizes="4rem" decorative /> : <Icon name="leaf" />}
              </div>
              <div>
                <PageLink to={hit.path} className="covers">
                  {hit.title}
                </PageLink>
                <p>{hit.summary}</p>
                {ownOf(hit).map((notice) => (
                  <p key={notice} className="small">
                    {notice}
                  </p>
                ))}
              </div>
            </li>
          ))}
        </ul>
        <Notices of={shared} />
      </section>
    );
  });
}
