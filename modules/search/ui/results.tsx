import { inLocale, type MessageId } from "offizin";
import { Icon, Image, Link, usePlace, useT } from "offizin/ui";
import type { ComponentProps } from "react";
import { Notices, splitNotices, WarningMark } from "#modules/catalogue/components.ts";
import type { HitGroup } from "../services/search.ts";

export function SearchField(input: ComponentProps<"input">) {
  const t = useT();
  return (
    <div className="search-field">
      <input
        type="search"
        name="q"
        aria-label={t("search.label")}
        placeholder={t("search.placeholder")}

        maxLength={200}
        autoComplete="off"
        {...input}
      />
      <button className="button">{t("search.submit")}</button>
    </div>
  );
}

interface Props {
  groups: HitGroup[];
  heading: "h2" | "h3";
  onFollow?: () => void;
}

export function Results({ groups, heading: Heading, onFollow }: Props) {
  const t = useT();
  const { locale, heads } = usePlace();
  return groups.map(({ kind, hits }) => {
    const { shared, ownOf } = splitNotices(hits);
    return (
      <section key={kind} className="hits">
        <Heading className="eyebrow">{t(`search.${kind}` as MessageId)}</Heading>
        <ul>
          {hits.map((hit) => (
            <li key={hit.path} className="card">
              <div className="frame">
                {hit.image ? (
                  <Image picture={hit.image} sizes="4rem" decorative />
                ) : (
                  <Icon name={hit.isWarning ? "warning" : "leaf"} />
                )}
              </div>
              <div>
                <Link href={inLocale(locale, hit.path, heads)} className="covers" onClick={onFollow}>
                  {hit.title}
                </Link>
                <WarningMark of={hit} />
                <p>
                  {hit.passage?.map((part, index) => (index === 1 ? <mark key={index}>{part}</mark> : part)) ??
                    hit.summary}
                </p>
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
