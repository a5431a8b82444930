import { type ReactNode, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { Time } from "#app/ui/time.tsx";
import type { ItemKey } from "#domain/content-types/index.ts";
import type { HistoryEntry } from "#domain/content/revisions.ts";
import { FailureNote } from "./failure-note.tsx";
import { useAnswer } from "./use-answer.ts";

/** What `/api/revisions` answers. */
export interface RevisionPair<Values> {
  before: Values | null;
  after: Values;
}

export const revisionPath = ({ type, id }: ItemKey, number: number): string =>
  `revisions/${type}/${encodeURIComponent(id)}/${number}`;

interface Props<Values> {
  item: ItemKey;
  /** Newest first. */
  entries: HistoryEntry[];
  /** The number of the revision that visitors see, where that need not be the newest. */
  published?: number | null;
  compare: (before: Values | null, after: Values) => ReactNode;
  restore: (number: number) => ReactNode;
}

function Changes<Values>({ path, compare }: { path: string } & Pick<Props<Values>, "compare">) {
  const t = useT();
  const { answer, failure } = useAnswer<RevisionPair<Values>>(path);
  if (failure) return <FailureNote failure={failure} />;
  return <div className="changes">{answer ? compare(answer.before, answer.after) : t("shell.loading")}</div>;
}

/** Who changed what, and when. A revision is loaded once it is opened. */
export function History<Values>({ item, entries, published, compare, restore }: Props<Values>) {
  const t = useT();
  const [opened, setOpened] = useState<number>();
  return (
    <ol className="history">
      {entries.map(({ number, author, createdAt }, index) => (
        <li key={number}>
          <button
            type="button"
            aria-expanded={opened === number}
            onClick={() => setOpened(opened === number ? undefined : number)}
          >
            <strong>{number}</strong> <Time at={createdAt} /> <span className="small">{author}</span>
          </button>
          {number === published && (
            <span className="badge" data-state="published">
              {t("editing.live")}
            </span>
          )}
          {index > 0 && restore(number)}
          {opened === number && <Changes path={revisionPath(item, number)} compare={compare} />}
        </li>
      ))}
    </ol>
  );
}
